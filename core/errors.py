from datetime import UTC, datetime
from typing import Any

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _


class SetupError(Exception):
    """RoleCall cannot start. The message is one sentence, for whoever started it."""


class RoleCallError(Exception):
    """A refusal or failure that users are told about, in the same shape on every interface."""

    error_type = "INTERNAL_ERROR"
    status = 500
    message: str | Promise = _("Something went wrong on the server.")

    def __init__(self, message: str | Promise | None = None, /, **context: Any) -> None:
        super().__init__(str(message) if message else str(self.message) % context)
        self.context = context

    def as_dict(self) -> dict[str, Any]:
        return {
            "error_type": self.error_type,
            "error_message": str(self),
            "context": self.context,
            "timestamp": datetime.now(UTC).isoformat(),
        }


class InvalidInputError(RoleCallError):
    error_type = "VALIDATION_ERROR"
    status = 400
    message = _("The request is not valid.")


class NotAuthenticatedError(RoleCallError):
    error_type = "NOT_AUTHENTICATED"
    status = 401
    message = _("Sign in, or send an API token.")


class ForbiddenError(RoleCallError):
    error_type = "PERMISSION_DENIED"
    status = 403
    message = _("Only admins can do this.")


class NotFoundError(RoleCallError):
    error_type = "NOT_FOUND"
    status = 404
    message = _("There is nothing at this address.")


class TooLargeError(RoleCallError):
    error_type = "REQUEST_TOO_LARGE"
    status = 413
    message = _("The request is larger than the limit of %(limit)s bytes.")


class JobNotFoundError(NotFoundError):
    error_type = "JOB_NOT_FOUND"
    message = _("There is no such job.")


class TooManyJobsError(RoleCallError):
    error_type = "TOO_MANY_JOBS"
    status = 429
    message = _("You have %(limit)s imports waiting already. Try again when one has finished.")


def in_openai_shape(error: dict[str, Any], status: int) -> dict[str, Any]:
    """From our own. It is here because Django refuses some requests for /v1 before any view."""
    details = {
        "message": error["error_message"],
        "type": "invalid_request_error" if status < RoleCallError.status else "server_error",
        "param": error["context"].get("param"),
        "code": error["error_type"].lower(),
    }
    return {"error": details}


def first_line(error: Exception) -> str:
    """A library's error, as a cause to quote inside a sentence."""
    return str(error).strip().partition("\n")[0].rstrip(". ")
