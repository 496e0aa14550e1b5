from django.utils.translation import gettext_lazy as _

from core.errors import NotFoundError


class GuideNotFoundError(NotFoundError):
    error_type = "GUIDE_NOT_FOUND"
    message = _("There is no such guide.")


class SessionNotFoundError(NotFoundError):
    error_type = "SESSION_NOT_FOUND"
    message = _("There is no such guided task.")
