"""Gives every failure OpenAI's shape, which is what its clients can show."""

from datetime import datetime
from typing import Any

from django.http import JsonResponse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from conversations.errors import TurnAbandonedError
from conversations.usage.quotas import QuotaExceededError
from core.errors import (
    InvalidInputError,
    NotAuthenticatedError,
    NotFoundError,
    RoleCallError,
    in_openai_shape,
)
from core.text import storable
from inference import errors as upstream

Json = dict[str, Any]

# Where OpenAI has a name of its own, which clients look for.
CODES = {
    NotAuthenticatedError.error_type: "invalid_api_key",
    QuotaExceededError.error_type: "insufficient_quota",
    upstream.ContextOverflowError.error_type: "context_length_exceeded",
}
# Of a failed reply, if not 502. Clients send a request again after any status from 500 up.
STATUSES = {
    upstream.ContextOverflowError.error_type: 400,
    upstream.MessageRefusedError.error_type: 400,
    upstream.ToolsRefusedError.error_type: 400,
    upstream.ModelUnavailableError.error_type: 503,
    TurnAbandonedError.error_type: 503,
    RoleCallError.error_type: 500,
}
MAX_PARAM_LENGTH = 200


class ParameterError(InvalidInputError):
    error_type = "INVALID_VALUE"

    def __init__(self, param: str, cause: object) -> None:
        param = storable(param[:MAX_PARAM_LENGTH])
        super().__init__(storable(f"{param}: {cause}"), param=param)


class UnsupportedParameterError(ParameterError):
    error_type = "UNSUPPORTED_PARAMETER"


class ModelNotFoundError(NotFoundError):
    error_type = "MODEL_NOT_FOUND"
    message = _("There is no model “%(name)s”. Use “auto” or the slug of an active role.")


class ReplyFailedError(RoleCallError):
    """The error that a reply has stored."""

    def __init__(self, stored: Json) -> None:
        blames_tools = stored["error_type"] == upstream.ToolsRefusedError.error_type
        super().__init__(stored["error_message"], param="tools" if blames_tools else None)
        self.error_type = stored["error_type"]
        self.status = STATUSES.get(self.error_type, upstream.ModelError.status)


def body_of(error: Json, status: int) -> Json:
    """From RoleCall's own shape, with the names that OpenAI's clients look for."""
    body = in_openai_shape(error, status)
    if code := CODES.get(error["error_type"]):
        body["error"]["code"] = code
    if status == QuotaExceededError.status:
        body["error"]["type"] = "insufficient_quota"
    return body


def response_to(error: Json, status: int) -> JsonResponse:
    response = JsonResponse(body_of(error, status), status=status)
    if resets_at := error["context"].get("resets_at"):
        wait = datetime.fromisoformat(resets_at) - timezone.now()
        response["Retry-After"] = int(wait.total_seconds()) + 1
        # Or OpenAI's own clients would try again within seconds.
        response["X-Should-Retry"] = "false"
    return response
