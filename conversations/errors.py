from django.utils.translation import gettext_lazy as _

from core.errors import NotFoundError, RoleCallError


class ConversationNotFoundError(NotFoundError):
    error_type = "CONVERSATION_NOT_FOUND"
    message = _("There is no such conversation.")


class MessageNotFoundError(NotFoundError):
    error_type = "MESSAGE_NOT_FOUND"
    message = _("There is no such message in this conversation.")


class MessageSetAsideError(RoleCallError):
    error_type = "MESSAGE_SET_ASIDE"
    status = 409
    message = _("That message is in another branch. Show it first.")


class NotEditableError(RoleCallError):
    error_type = "NOT_EDITABLE"
    status = 409
    message = _("Only your own messages can be edited.")


class NotRegenerableError(RoleCallError):
    error_type = "NOT_REGENERABLE"
    status = 409
    message = _("Only a reply to one of your messages can be regenerated.")


class TurnRunningError(RoleCallError):
    error_type = "TURN_IN_PROGRESS"
    status = 409
    message = _("A reply is still being written. Wait for it, or stop it.")


class IdempotencyKeyReusedError(RoleCallError):
    error_type = "IDEMPOTENCY_KEY_REUSED"
    status = 422
    message = _("This idempotency key was already used for a different message.")


class NothingToRetryError(RoleCallError):
    error_type = "NOTHING_TO_RETRY"
    status = 409
    message = _("Only the last reply can be retried, and only if it did not finish.")


class StepLimitError(RoleCallError):
    error_type = "STEP_LIMIT_REACHED"
    message = _("The reply was taking too many steps, and was stopped.")


class TurnAbandonedError(RoleCallError):
    error_type = "SERVER_STOPPED"
    message = _("The server stopped before the reply was finished.")
