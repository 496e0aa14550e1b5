from django.utils.translation import gettext_lazy as _

from core.errors import InvalidInputError, NotFoundError, RoleCallError


class GuideNotFoundError(NotFoundError):
    error_type = "GUIDE_NOT_FOUND"
    message = _("There is no such guide.")


class SessionNotFoundError(NotFoundError):
    error_type = "SESSION_NOT_FOUND"
    message = _("There is no such guided task.")


class NoSuchStepError(InvalidInputError):
    error_type = "STEP_NOT_FOUND"
    message = _("There is no such step: the last one is step %(total)s.")


class SessionLimitError(RoleCallError):
    error_type = "SESSION_LIMIT_REACHED"
    status = 409
    message = _("You have %(limit)s guided tasks already. Delete one first.")
