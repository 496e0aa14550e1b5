import logging
from typing import Any

from asgiref.sync import async_to_sync
from django.db import connection
from django.http import HttpRequest, HttpResponseBase
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt
from drf_spectacular.utils import extend_schema
from rest_framework.renderers import JSONRenderer
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from conversations.compatible import catalog, schemas
from conversations.compatible.accepting import accept
from conversations.compatible.errors import response_to
from conversations.compatible.parameters import ChatSerializer, read_parameters
from conversations.compatible.replying import respond
from conversations.transports.sse import EventStreamRenderer
from core.access import user_of
from core.accounts.credentials import Credentials
from core.errors import NotFoundError, RoleCallError
from roles.access import get_assistant

logger = logging.getLogger(__name__)


class OpenAIView(APIView):
    error_serializer_class = schemas.OpenAIErrorSerializer

    def handle_exception(self, exception: Exception) -> Any:
        try:
            own = super().handle_exception(exception)
        except Exception:
            logger.exception("%s failed", self.request.path)
            return response_to(RoleCallError().as_dict(), RoleCallError.status)
        response = response_to(own.data, own.status_code)
        if challenge := own.get("WWW-Authenticate"):
            response["WWW-Authenticate"] = challenge
        return response


class ModelList(OpenAIView):
    """`auto` and the active roles, as models."""

    @extend_schema(operation_id="v1_models_list", responses=schemas.OpenAIModelListSerializer)
    def get(self, request: Request) -> Response:
        assistant = get_assistant(user_of(request))
        roles = catalog.roles_by_model(assistant).values()
        return Response({"object": "list", "data": [catalog.describe(assistant, r) for r in roles]})


class ModelDetail(OpenAIView):
    """`auto` or one role, as a model."""

    @extend_schema(responses=schemas.OpenAIModelSerializer)
    def get(self, request: Request, model: str) -> Response:
        assistant = get_assistant(user_of(request))
        return Response(catalog.describe(assistant, catalog.role_for(assistant, model)))


class ChatCompletions(OpenAIView):
    """Answers in OpenAI's protocol, with roles and memory."""

    renderer_classes = [JSONRenderer, EventStreamRenderer]

    @extend_schema(
        request=ChatSerializer,
        responses={
            (200, "application/json"): schemas.OpenAICompletionSerializer,
            (200, "text/event-stream"): str,
        },
    )
    def post(self, request: Request) -> HttpResponseBase:
        parameters = read_parameters(dict(request.data))
        reply = accept(user_of(request), parameters)
        # The status depends on how the turn goes, and the pool must not wait for that too.
        connection.close()
        return async_to_sync(respond)(reply, parameters, Credentials.of(request))


@csrf_exempt
def unknown(request: HttpRequest) -> HttpResponseBase:
    cause = _("Of OpenAI's API, RoleCall has only /v1/models and /v1/chat/completions.")
    return response_to(NotFoundError(cause).as_dict(), NotFoundError.status)
