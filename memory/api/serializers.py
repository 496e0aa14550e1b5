from typing import Any

from rest_framework import serializers

from inference.endpoints import provider_names
from memory.models import MAX_MEMORY_LENGTH, Memory, Options, Source
from memory.recall.modes import MODES


class SourceSerializer(serializers.ModelSerializer):
    message_id = serializers.CharField()

    class Meta:
        model = Source
        fields = ["conversation_id", "message_id", "quote", "created_at"]


class MemorySerializer(serializers.ModelSerializer):
    content = serializers.CharField(max_length=MAX_MEMORY_LENGTH)
    assistant_id = serializers.CharField(required=False, allow_null=True)
    role_id = serializers.CharField(required=False, allow_null=True)
    superseded_by_id = serializers.CharField(read_only=True, allow_null=True)
    sources = SourceSerializer(many=True, read_only=True)

    class Meta:
        model = Memory
        read_only_fields = [
            *("keywords", "strength", "origin", "status", "is_standing", "access_count"),
            *("created_at", "last_stated_at", "last_accessed_at"),
        ]
        fields = [
            *("id", "type", "content", "assistant_id", "role_id", "is_pinned"),
            *read_only_fields,
            *("superseded_by_id", "sources"),
        ]
        extra_kwargs = {"type": {"required": False}}


class AssistantChoiceSerializer(serializers.Serializer):
    assistant_id = serializers.CharField(default=None, allow_null=True)


class NetworkQuerySerializer(AssistantChoiceSerializer):
    keyword = serializers.CharField(default="", allow_blank=True, max_length=100)


class MemoryFilterSerializer(NetworkQuerySerializer):
    status = serializers.ChoiceField([*Memory.Status.values, "all"], default=Memory.Status.ACTIVE)
    type = serializers.ChoiceField(Memory.Type.values, default="", allow_blank=True)
    role_id = serializers.CharField(default="", allow_blank=True)
    search = serializers.CharField(default="", allow_blank=True, max_length=1000)


class MemoryFileSerializer(AssistantChoiceSerializer):
    file = serializers.FileField(help_text="An export, or text with one memory on each line.")


class DeletedSerializer(serializers.Serializer):
    deleted = serializers.IntegerField()


class RecallRequestSerializer(AssistantChoiceSerializer):
    query = serializers.CharField(allow_null=True, allow_blank=True, max_length=100_000)
    mode = serializers.ChoiceField(list(MODES), default="balanced")
    limit = serializers.IntegerField(min_value=1, max_value=200, default=10)
    role_id = serializers.CharField(
        default=None, allow_null=True, help_text="Recall as this role, with its private memory."
    )


class RecalledSerializer(serializers.Serializer):
    kind = serializers.ChoiceField(["memory", "message"])
    id = serializers.CharField()
    content = serializers.CharField()
    score = serializers.FloatField()
    created_at = serializers.DateTimeField()
    conversation_id = serializers.CharField(allow_blank=True)


class RecallResponseSerializer(serializers.Serializer):
    results = RecalledSerializer(many=True)


class KeywordSerializer(serializers.Serializer):
    word = serializers.CharField()
    count = serializers.IntegerField()


class LinkSerializer(serializers.Serializer):
    words = serializers.ListField(child=serializers.CharField())
    count = serializers.IntegerField()


class NetworkSerializer(serializers.Serializer):
    keywords = KeywordSerializer(many=True)
    links = LinkSerializer(many=True)


class OptionsSerializer(serializers.ModelSerializer):
    providers = serializers.SerializerMethodField(help_text="Names, by the ids to withhold from.")

    class Meta:
        model = Options
        fields = ["learns", "learns_with_model", "withheld_from", "providers"]

    def get_providers(self, options: Options) -> dict[str, str]:
        return provider_names()

    def validate_withheld_from(self, ids: list[str]) -> Any:
        """A mistyped id would withhold nothing, and nobody would know."""
        known = [*provider_names(), *getattr(self.instance, "withheld_from", [])]
        return sorted(serializers.MultipleChoiceField(choices=known).run_validation(ids))
