from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework import generics
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import BaseSerializer
from rest_framework.utils.urls import replace_query_param
from rest_framework.views import APIView

from conversations import actions
from conversations.access import get_conversation
from conversations.library import exporting, searching, serializers
from conversations.models import Conversation
from conversations.switching import pick_role, release
from core.access import user_of
from core.api.validation import validated
from core.documents import download, to_json
from roles.access import get_assistant, get_role_of


@extend_schema_view(get=extend_schema(parameters=[serializers.ShelfSerializer]))
class ConversationList(generics.ListCreateAPIView):
    """The user's conversations."""

    serializer_class = serializers.ConversationSerializer
    queryset = Conversation.objects.none()

    def get_queryset(self) -> QuerySet[Conversation]:
        flags = validated(serializers.ShelfSerializer, self.request.query_params.dict())
        return user_of(self.request).conversations.filter(is_temporary=False, **flags)

    @transaction.atomic
    def perform_create(self, serializer: BaseSerializer) -> None:
        data = serializer.validated_data
        assistant = get_assistant(user_of(self.request), data.get("assistant_id"))
        serializer.instance = actions.create_conversation(
            assistant, is_temporary=data.get("is_temporary", False)
        )
        apply_changes(serializer.instance, data)


class ConversationDetail(generics.RetrieveUpdateDestroyAPIView):
    """A conversation."""

    serializer_class = serializers.ConversationSerializer
    http_method_names = ["get", "patch", "delete"]

    def get_object(self) -> Conversation:
        return get_conversation(user_of(self.request), self.kwargs["id"])

    def perform_update(self, serializer: Any) -> None:
        apply_changes(serializer.instance, serializer.validated_data)

    def perform_destroy(self, instance: Conversation) -> None:
        actions.delete_conversation(instance)


class ConversationSearch(APIView):
    @extend_schema(
        parameters=[serializers.ChatQuerySerializer], responses=serializers.HitsSerializer
    )
    def get(self, request: Request) -> Response:
        """Titles and messages that hold all the words, newest first."""
        query = validated(serializers.ChatQuerySerializer, request.query_params)
        found = searching.search(user_of(request), **query)
        url, offset = request.build_absolute_uri(), found.next_offset
        following = replace_query_param(url, "offset", offset) if offset else None
        return Response(serializers.HitsSerializer({"results": found.hits, "next": following}).data)


class ConversationExport(APIView):
    """A conversation as a JSON or Markdown file."""

    @extend_schema(
        parameters=[serializers.ChatExportSerializer],
        responses={(200, "application/json"): OpenApiTypes.OBJECT, (200, "text/markdown"): str},
    )
    def get(self, request: Request, id: str) -> HttpResponse:
        conversation = get_conversation(user_of(request), id)
        name = exporting.file_name(conversation)
        if validated(serializers.ChatExportSerializer, request.query_params)["format"] == "md":
            return download(name, "md", exporting.as_markdown(conversation))
        return download(name, "json", to_json({"conversations": [exporting.as_data(conversation)]}))


def apply_changes(conversation: Conversation, data: dict[str, Any]) -> None:
    if data.get("role_id") == "auto":
        release(conversation)
    elif "role_id" in data:
        pick_role(conversation, get_role_of(conversation.assistant, data["role_id"]))
    if "title" in data:
        actions.name_conversation(conversation, data["title"])
    if flags := {name: data[name] for name in ("is_pinned", "is_archived") if name in data}:
        actions.shelve_conversation(conversation, **flags)
    conversation.refresh_from_db()
