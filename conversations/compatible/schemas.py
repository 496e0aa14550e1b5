"""The answers, as the OpenAPI schema describes them."""

from rest_framework import serializers


class OpenAIModelSerializer(serializers.Serializer):
    id = serializers.CharField()
    object = serializers.CharField()
    created = serializers.IntegerField()
    owned_by = serializers.CharField()
    name = serializers.CharField()


class OpenAIModelListSerializer(serializers.Serializer):
    object = serializers.CharField()
    data = OpenAIModelSerializer(many=True)  # type: ignore[assignment]


class OpenAIMessageSerializer(serializers.Serializer):
    role = serializers.CharField()
    content = serializers.CharField(allow_blank=True, allow_null=True)
    tool_calls = serializers.ListField(child=serializers.DictField(), required=False)
    reasoning_content = serializers.CharField(required=False)


class OpenAIChoiceSerializer(serializers.Serializer):
    index = serializers.IntegerField()
    message = OpenAIMessageSerializer()
    finish_reason = serializers.CharField()


class OpenAIUsageSerializer(serializers.Serializer):
    prompt_tokens = serializers.IntegerField()
    completion_tokens = serializers.IntegerField()
    total_tokens = serializers.IntegerField()


class OpenAIOriginSerializer(serializers.Serializer):
    role = serializers.CharField(help_text="The slug of the role that answered.")
    conversation_id = serializers.CharField()


class OpenAICompletionSerializer(serializers.Serializer):
    id = serializers.CharField()
    object = serializers.CharField()
    created = serializers.IntegerField()
    model = serializers.CharField()
    choices = OpenAIChoiceSerializer(many=True)
    usage = OpenAIUsageSerializer()
    rolecall = OpenAIOriginSerializer()


class OpenAIErrorDetailsSerializer(serializers.Serializer):
    message = serializers.CharField()
    type = serializers.CharField()
    param = serializers.CharField(allow_null=True)
    code = serializers.CharField()


class OpenAIErrorSerializer(serializers.Serializer):
    error = OpenAIErrorDetailsSerializer()
