from django.utils.translation import gettext_lazy as _

from core.errors import RoleCallError


class ModelError(RoleCallError):
    error_type = "MODEL_ERROR"
    status = 502
    message = _("The model server reported an error: %(cause)s")


class ModelUnreachableError(ModelError):
    error_type = "MODEL_UNREACHABLE"
    message = _("The model server at %(server)s cannot be reached, or is not answering.")


class ModelNotReadyError(ModelError):
    error_type = "MODEL_NOT_READY"
    status = 503
    message = _("The built-in models are still being prepared. Try again in a moment.")


class ModelUnavailableError(ModelError):
    error_type = "MODEL_UNAVAILABLE"
    status = 503
    message = _("The built-in model is not running. %(cause)s")


class MessageRefusedError(ModelError):
    """The fault lies with what was sent, so sending it again will not help."""

    error_type = "MODEL_REFUSED"
    message = _("The model server refused this message: %(cause)s")


class ContextOverflowError(MessageRefusedError):
    error_type = "CONTEXT_TOO_LONG"
    message = _("This message is too long for the model: %(cause)s")


class ImagesRefusedError(ModelError):
    error_type = "IMAGES_NOT_SUPPORTED"
    message = _("The model cannot read images: %(cause)s")


class ToolsRefusedError(ModelError):
    error_type = "TOOLS_NOT_SUPPORTED"
    message = _("The model cannot call tools: %(cause)s")


class ReplyCutOffError(ModelError):
    error_type = "MODEL_CUT_OFF"
    message = _("The model server broke off before the reply was finished.")


class MalformedReplyError(ModelError):
    error_type = "MALFORMED_REPLY"
    message = _("The model's answer is not in the form that was asked for.")


class EmptyReplyError(MessageRefusedError):
    error_type = "EMPTY_REPLY"
    message = _("The model finished without writing an answer (its reason: %(reason)s).")

    def __init__(self, reason: str = "stop") -> None:
        super().__init__(reason=reason)
