from django.utils.translation import gettext as _
from rest_framework import serializers

from conversations.models import Conversation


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
            "last_seq",
            "created_at",
            "updated_at",
        ]
        read_only_fields = ["is_auto", "last_seq"]

    def validate_is_temporary(self, value: bool) -> bool:
        if self.instance and value != self.instance.is_temporary:
            raise serializers.ValidationError(_("This is chosen when a conversation begins."))
        return value
