from django.utils.translation import gettext_lazy as _

from core.errors import ForbiddenError, InvalidInputError, RoleCallError


class GuideLimitError(RoleCallError):
    error_type = "GUIDE_LIMIT_EXCEEDED"
    status = 403
    message = _("You can keep at most %(limit)s guides. Delete one to make room.")


class SharedGuideError(ForbiddenError):
    message = _("Only admins can change a shared guide. Copy it to adapt it.")


class UnreadableGuideError(InvalidInputError):
    error_type = "INVALID_GUIDE_FILE"
