from collections.abc import Iterable
from typing import Any

from rest_framework import serializers

from conversations.attachments.sending import MAX_ATTACHMENTS
from conversations.models import MAX_MESSAGE_LENGTH, Message, Transition
from core.api.errors import StoredErrorField
from memory.models import Memory

MAX_KEY_LENGTH = 255


class UsedMemorySerializer(serializers.Serializer):
    id = serializers.CharField()
    type = serializers.CharField()
    content = serializers.CharField()


class MessageSerializer(serializers.ModelSerializer):
    role_id = serializers.CharField()
    role_name = serializers.CharField(source="role_display_name")
    in_reply_to_id = serializers.CharField(allow_null=True)
    memories = UsedMemorySerializer(many=True, default=list)
    steps = serializers.SerializerMethodField()
    error = StoredErrorField()

    class Meta:
        model = Message
        fields = [
            *("id", "position", "sender", "content", "status", "role_id", "role_slug", "role_name"),
            *("role_colour", "begins_role", "in_reply_to_id", "reasoning", "memories"),
            *("role_version", "is_auto", "choice", "flow_mode", "steps"),
            *("speaker", "attachments", "finish_reason", "error", "seq", "created_at"),
            *("version_ids", "is_in_view"),
        ]

    def get_steps(self, message: Message) -> list[dict[str, Any]]:
        return sorted(message.steps.values(), key=lambda step: step["number"])


# Building a serializer's fields costs more than using them, and every event needs these.
message_serializer = MessageSerializer()


def serialize_messages(messages: Iterable[Message]) -> list[dict[str, Any]]:
    messages = list(messages)
    ids = {pk for message in messages for pk in message.memory_ids}
    used = Memory.objects.filter(pk__in=ids).values("id", "type", "content") if ids else []
    memories = {row["id"]: row for row in used}
    return [
        message_serializer.to_representation(message)
        | {"memories": [memories[pk] for pk in message.memory_ids if pk in memories]}
        for message in messages
    ]


def serialize_message(message: Message) -> dict[str, Any]:
    return serialize_messages([message])[0]


class EditSerializer(serializers.Serializer):
    content = serializers.CharField(max_length=MAX_MESSAGE_LENGTH, trim_whitespace=False)
    idempotency_key = serializers.CharField(max_length=MAX_KEY_LENGTH, default="", allow_blank=True)

    def validate_content(self, content: str) -> str:
        if content.isspace():
            self.fields["content"].fail("blank")
        return content


class NewMessageSerializer(EditSerializer):
    attachment_ids = serializers.ListField(
        child=serializers.CharField(max_length=32), max_length=MAX_ATTACHMENTS, default=list
    )


class TargetSerializer(serializers.Serializer):
    message_id = serializers.CharField(max_length=32)


class RetrySerializer(serializers.Serializer):
    role_id = serializers.CharField(default=None, help_text="The role that is to answer.")


class ResumeSerializer(serializers.Serializer):
    after = serializers.IntegerField(min_value=0, default=None, allow_null=True)
    html = serializers.BooleanField(default=False)


class TransitionSerializer(serializers.ModelSerializer):
    from_role_id = serializers.CharField()
    to_role_id = serializers.CharField()

    class Meta:
        model = Transition
        fields = ["from_role_id", "to_role_id", "reason", "created_at"]
