from typing import Any

from django.db.models import QuerySet
from django.http import HttpResponseBase
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import generics, status
from rest_framework.renderers import JSONRenderer
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import BaseSerializer

from conversations import serializers
from conversations.access import get_conversation
from conversations.events.following import follow_turn
from conversations.models import Message, Transition
from conversations.transports import sse
from conversations.transports.subscribing import subscribe
from conversations.turns import redoing, runner, submitting
from conversations.turns.endings import interrupt_abandoned_turns
from core.access import user_of
from core.accounts.credentials import Credentials
from core.api.validation import validated

TURN_RESPONSES = {
    (200, "application/json"): serializers.MessageSerializer,
    (200, "text/event-stream"): str,
    (202, "application/json"): serializers.MessageSerializer,
}
PREFER = OpenApiParameter(
    "Prefer", location="header", description="`respond-async` answers at once, with 202."
)
LAST_EVENT_ID = OpenApiParameter("Last-Event-ID", {"type": "integer", "minimum": 0}, "header")
IDEMPOTENCY_KEY = OpenApiParameter(
    "Idempotency-Key", {"type": "string", "maxLength": serializers.MAX_KEY_LENGTH}, "header"
)
SENDING_HEADERS = [PREFER, LAST_EVENT_ID, IDEMPOTENCY_KEY]


class WithinConversation(generics.GenericAPIView):
    serializer_class: type[BaseSerializer] = serializers.MessageSerializer
    queryset: QuerySet = Message.objects.none()

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        self.conversation = get_conversation(user_of(request), kwargs["id"])


class TurnView(WithinConversation):
    renderer_classes = [JSONRenderer, sse.EventStreamRenderer]

    def respond_with(self, reply: Message, after: int | None) -> HttpResponseBase:
        credentials = Credentials.of(self.request)
        if isinstance(self.request.accepted_renderer, sse.EventStreamRenderer):
            return sse.event_stream(follow_turn(reply, credentials, after))
        if "respond-async" in self.request.headers.get("Prefer", ""):
            return Response(serializers.serialize_message(reply), status.HTTP_202_ACCEPTED)
        return sse.finished_reply(follow_turn(reply, credentials))


def resume_options(request: Request) -> dict[str, Any]:
    options = request.query_params.dict()
    if last_event := request.headers.get("Last-Event-ID"):
        options["after"] = last_event
    return validated(serializers.ResumeSerializer, options)


def with_idempotency_key(request: Request) -> dict[str, Any]:
    return {"idempotency_key": request.headers.get("Idempotency-Key", "")} | dict(request.data)


class MessageList(TurnView):
    @extend_schema(responses={(200, "application/json"): serializers.MessageSerializer(many=True)})
    def get(self, request: Request, id: str) -> Response:
        """The branch in view, oldest message first."""
        interrupt_abandoned_turns(id)
        page = self.paginate_queryset(self.conversation.messages.all())
        return self.get_paginated_response(serializers.serialize_messages(page or []))

    @extend_schema(
        request=serializers.NewMessageSerializer,
        responses=TURN_RESPONSES,
        parameters=SENDING_HEADERS,
    )
    def post(self, request: Request, id: str) -> HttpResponseBase:
        """Sends a message, and returns the reply to it."""
        message = validated(serializers.NewMessageSerializer, with_idempotency_key(request))
        after = resume_options(request)["after"]
        return self.respond_with(submitting.submit(self.conversation, **message), after)


class Retry(TurnView):
    """Answers the last message again."""

    @extend_schema(
        request=serializers.RetrySerializer, responses=TURN_RESPONSES, parameters=[PREFER]
    )
    def post(self, request: Request, id: str) -> HttpResponseBase:
        options = validated(serializers.RetrySerializer, request.data)
        return self.respond_with(redoing.retry(self.conversation, **options), None)


class Stop(WithinConversation):
    """Stops the running reply, if there is one."""

    @extend_schema(request=None, responses={200: serializers.MessageSerializer, 204: None})
    def post(self, request: Request, id: str) -> Response:
        if reply := runner.stop(id):
            return Response(serializers.serialize_message(reply))
        return Response(status=status.HTTP_204_NO_CONTENT)


class EventList(WithinConversation):
    """Follows a conversation's events."""

    renderer_classes = [sse.EventStreamRenderer, JSONRenderer]

    @extend_schema(
        parameters=[serializers.ResumeSerializer, LAST_EVENT_ID],
        responses={(200, "text/event-stream"): str},
    )
    def get(self, request: Request, id: str) -> HttpResponseBase:
        credentials = Credentials.of(request)
        return sse.event_stream(
            subscribe(self.conversation, credentials, **resume_options(request))
        )


class TransitionList(WithinConversation, generics.ListAPIView):
    """A conversation's latest role switches."""

    serializer_class = serializers.TransitionSerializer
    queryset = Transition.objects.none()

    def get_queryset(self) -> QuerySet[Transition]:
        return self.conversation.transitions.all()
