from django.http import HttpResponseBase
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from conversations import serializers
from conversations.branching.moving import show
from conversations.branching.tree import get_message
from conversations.transports import rest
from conversations.turns import redoing, submitting
from core.api.validation import validated


class MessageDetail(rest.WithinConversation):
    """A message of any branch."""

    def get(self, request: Request, id: str, message_id: str) -> Response:
        message = get_message(self.conversation, message_id)
        return Response(serializers.serialize_message(message))


class Edit(rest.TurnView):
    """Sends a new version of one of the user's messages, and returns the reply to it."""

    @extend_schema(
        request=serializers.EditSerializer,
        responses=rest.TURN_RESPONSES,
        parameters=rest.SENDING_HEADERS,
    )
    def post(self, request: Request, id: str, message_id: str) -> HttpResponseBase:
        edited = validated(serializers.EditSerializer, rest.with_idempotency_key(request))
        after = rest.resume_options(request)["after"]
        reply = submitting.submit(self.conversation, replacing=message_id, **edited)
        return self.respond_with(reply, after)


class Regenerate(rest.TurnView):
    """Writes a new version of a reply."""

    @extend_schema(
        request=serializers.RetrySerializer,
        responses=rest.TURN_RESPONSES,
        parameters=[rest.PREFER],
    )
    def post(self, request: Request, id: str, message_id: str) -> HttpResponseBase:
        options = validated(serializers.RetrySerializer, request.data)
        return self.respond_with(redoing.regenerate(self.conversation, message_id, **options), None)


class Show(rest.WithinConversation):
    """Moves to the branch that holds a message."""

    @extend_schema(request=None, responses=serializers.MessageSerializer)
    def post(self, request: Request, id: str, message_id: str) -> Response:
        return Response(serializers.serialize_message(show(self.conversation, message_id)))
