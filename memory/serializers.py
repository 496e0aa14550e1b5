from rest_framework import serializers

from memory.models import MAX_MEMORY_LENGTH, Memory


class MemorySerializer(serializers.ModelSerializer):
    content = serializers.CharField(max_length=MAX_MEMORY_LENGTH)
    assistant_id = serializers.CharField(required=False, allow_null=True)
    role_id = serializers.CharField(required=False, allow_null=True)
    keywords = serializers.ListField(source="terms", child=serializers.CharField(), read_only=True)

    class Meta:
        model = Memory
        fields = [
            *("id", "type", "content", "assistant_id", "role_id", "keywords", "strength"),
            *("access_count", "created_at", "last_accessed_at"),
        ]
        read_only_fields = ["strength", "access_count", "last_accessed_at"]
        extra_kwargs = {"type": {"required": False}}


class MemoryFilterSerializer(serializers.Serializer):
    assistant_id = serializers.CharField(required=False, allow_null=True)


class RecallRequestSerializer(MemoryFilterSerializer):
    query = serializers.CharField(allow_null=True, max_length=100_000)
    limit = serializers.IntegerField(min_value=1, max_value=200, default=10)


class RecalledSerializer(serializers.Serializer):
    kind = serializers.ChoiceField(["memory", "message"])
    id = serializers.CharField()
    content = serializers.CharField()
    score = serializers.FloatField()


class RecallResponseSerializer(serializers.Serializer):
    results = RecalledSerializer(many=True)
