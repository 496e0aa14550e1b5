from typing import Any

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import generics, status
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import Serializer
from rest_framework.views import APIView

from core.access import user_of
from core.api.parsers import JSONObjectParser
from core.api.validation import validated
from guides.access import get_guide, get_session, sessions_of
from guides.answering.answers import answer
from guides.api import serializers
from guides.models import Session
from guides.reading.moves import Move
from guides.talking import reply_to
from guides.tracking import observing, sessions


class Start(APIView):
    """Begins a task that follows a guide."""

    @extend_schema(
        request=serializers.StartSerializer, responses={201: serializers.StateSerializer}
    )
    def post(self, request: Request, id: str) -> Response:
        user, options = user_of(request), validated(serializers.StartSerializer, request.data)
        session = sessions.start(user, get_guide(user, id), **options)
        return Response(serializers.StateSerializer(session).data, status.HTTP_201_CREATED)


class WithinSession(APIView):
    parser_classes = [JSONObjectParser, MultiPartParser]

    def arguments(self, serializer_class: type[Serializer]) -> dict[str, Any]:
        given = validated(serializer_class, self.request.data)
        return {"session": get_session(user_of(self.request), given.pop("session_id")), **given}


class Process(WithinSession):
    """Takes an observation, and gives the state after it."""

    @extend_schema(
        request=serializers.ObservationSerializer, responses=serializers.ProcessedSerializer
    )
    def post(self, request: Request) -> Response:
        processed = observing.observe(**self.arguments(serializers.ObservationSerializer))
        return Response(serializers.ProcessedSerializer(processed).data)


class Query(WithinSession):
    """Answers a question, and leaves the state as it is."""

    @extend_schema(request=serializers.StateQuerySerializer, responses=serializers.AnswerSerializer)
    def post(self, request: Request) -> Response:
        answered = answer(**self.arguments(serializers.StateQuerySerializer))
        return Response(serializers.AnswerSerializer(answered).data)


class Say(WithinSession):
    """Takes a move, a report or a question, as the chat does."""

    @extend_schema(request=serializers.RemarkSerializer, responses=serializers.TaskReplySerializer)
    def post(self, request: Request) -> Response:
        reply = reply_to(**self.arguments(serializers.RemarkSerializer))
        return Response(serializers.TaskReplySerializer(reply).data)


class SessionList(generics.ListAPIView):
    """The user's tasks."""

    serializer_class = serializers.StateSerializer
    queryset = Session.objects.none()

    def get_queryset(self) -> QuerySet[Session]:
        return sessions_of(user_of(self.request))


class SessionDetail(generics.RetrieveDestroyAPIView):
    """A task, with its steps and observations."""

    serializer_class = serializers.StateDetailSerializer

    def get_object(self) -> Session:
        return get_session(user_of(self.request), self.kwargs["id"])


class SessionMove(APIView):
    """Moves a task to a step, or by a number of steps."""

    @extend_schema(request=serializers.MoveSerializer, responses=serializers.StateSerializer)
    def post(self, request: Request, id: str) -> Response:
        order = Move(**validated(serializers.MoveSerializer, request.data))
        session = sessions.move(get_session(user_of(request), id), order)
        return Response(serializers.StateSerializer(session).data)
