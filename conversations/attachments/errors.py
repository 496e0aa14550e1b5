from django.utils.translation import gettext_lazy as _

from core.errors import NotFoundError


class AttachmentNotFoundError(NotFoundError):
    error_type = "ATTACHMENT_NOT_FOUND"
    message = _("There is no such attachment, or it was sent in another conversation.")
