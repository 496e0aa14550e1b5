from django.utils.translation import gettext as _
from rest_framework import serializers

from conversations.library.searching import MAX_OFFSET
from conversations.models import Conversation

MAX_QUERY_LENGTH = 500


class ConversationSerializer(serializers.ModelSerializer):
    assistant_id = serializers.CharField(required=False, allow_null=True)
    role_id = serializers.CharField(
        required=False, help_text="A role's id or slug, which then holds; or `auto`."
    )

    class Meta:
        model = Conversation
        fields = [
            "id",
            "title",
            "assistant_id",
            "role_id",
            "is_auto",
            "is_temporary",
            "is_pinned",
            "is_archived",
            "last_seq",
            "created_at",
            "updated_at",
        ]
        read_only_fields = ["is_auto", "last_seq"]

    def validate_is_temporary(self, value: bool) -> bool:
        if self.instance and value != self.instance.is_temporary:
            raise serializers.ValidationError(_("This is chosen when a conversation begins."))
        return value


class ShelfSerializer(serializers.Serializer):
    is_pinned = serializers.BooleanField(required=False)
    is_archived = serializers.BooleanField(required=False)


class ChatExportSerializer(serializers.Serializer):
    format = serializers.ChoiceField(["json", "md"], default="json")


class ChatQuerySerializer(serializers.Serializer):
    q = serializers.CharField(max_length=MAX_QUERY_LENGTH)
    offset = serializers.IntegerField(min_value=0, max_value=MAX_OFFSET, default=0)
    limit = serializers.IntegerField(min_value=1, max_value=100, default=20)


class SnippetPartSerializer(serializers.Serializer):
    text = serializers.CharField()
    is_match = serializers.BooleanField()


class HitSerializer(serializers.Serializer):
    conversation_id = serializers.CharField(source="conversation.pk")
    title = serializers.CharField(source="conversation.title", allow_blank=True)
    is_archived = serializers.BooleanField(source="conversation.is_archived")
    message_id = serializers.CharField(
        source="message.pk", allow_null=True, help_text="Null if only the title matches."
    )
    sender = serializers.CharField(source="message.sender", allow_null=True)
    snippet = SnippetPartSerializer(many=True, help_text="Plain text, in pieces.")
    url = serializers.CharField(help_text="The path of its place in the chat page.")
    created_at = serializers.DateTimeField()


class HitsSerializer(serializers.Serializer):
    results = HitSerializer(many=True)
    next = serializers.URLField(allow_null=True)


class SidebarSerializer(serializers.Serializer):
    start = serializers.IntegerField(min_value=0, max_value=2**31, default=0)
    count = serializers.IntegerField(min_value=0, max_value=MAX_OFFSET, default=0)
