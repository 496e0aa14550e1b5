from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from rest_framework import generics
from rest_framework.serializers import BaseSerializer

from conversations import actions
from conversations.access import get_conversation
from conversations.library import serializers
from conversations.models import Conversation
from conversations.switching import pick_role, release
from core.access import user_of
from roles.access import get_assistant, get_role_of


class ConversationList(generics.ListCreateAPIView):
    serializer_class = serializers.ConversationSerializer
    queryset = Conversation.objects.none()

    def get_queryset(self) -> QuerySet[Conversation]:
        return user_of(self.request).conversations.filter(is_temporary=False)

    @transaction.atomic
    def perform_create(self, serializer: BaseSerializer) -> None:
        data = serializer.validated_data
        assistant = get_assistant(user_of(self.request), data.get("assistant_id"))
        serializer.instance = actions.create_conversation(
            assistant, is_temporary=data.get("is_temporary", False)
        )
        apply_changes(serializer.instance, data)


class ConversationDetail(generics.RetrieveUpdateDestroyAPIView):
    serializer_class = serializers.ConversationSerializer
    http_method_names = ["get", "patch", "delete"]

    def get_object(self) -> Conversation:
        return get_conversation(user_of(self.request), self.kwargs["id"])

    def perform_update(self, serializer: Any) -> None:
        apply_changes(serializer.instance, serializer.validated_data)

    def perform_destroy(self, instance: Conversation) -> None:
        actions.delete_conversation(instance)


def apply_changes(conversation: Conversation, data: dict[str, Any]) -> None:
    if data.get("role_id") == "auto":
        release(conversation)
    elif "role_id" in data:
        pick_role(conversation, get_role_of(conversation.assistant, data["role_id"]))
    if "title" in data:
        actions.rename_conversation(conversation, data["title"])
    conversation.refresh_from_db()
