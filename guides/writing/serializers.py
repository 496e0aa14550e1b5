from typing import Any

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from guides.models import Guide
from guides.steps import MAX_STEPS, MAX_TITLE, Step
from guides.writing.validation import clean_steps

MAX_TEXT = 1024 * 1024
STEPS_SCHEMA = {
    "type": "array",
    "items": {"oneOf": [Step.model_json_schema(), {"type": "string", "minLength": 1}]},
    "minItems": 1,
    "maxItems": MAX_STEPS,
    "description": "A step may be sent as its description alone. It comes back as an object.",
}


@extend_schema_field(STEPS_SCHEMA)
class StepsField(serializers.Field):
    def to_internal_value(self, data: Any) -> list[dict[str, Any]]:
        return clean_steps(data)

    def to_representation(self, value: list[dict[str, Any]]) -> list[dict[str, Any]]:
        return value


class GuideSerializer(serializers.ModelSerializer):
    steps = StepsField()
    # It only decides who is shown a shared guide, so it is set in the admin.
    language = serializers.CharField(read_only=True)
    is_shared = serializers.SerializerMethodField()

    class Meta:
        model = Guide
        fields = [
            *("id", "name", "description", "steps"),
            *("language", "is_shared", "created_at", "updated_at"),
        ]

    def get_is_shared(self, guide: Guide) -> bool:
        return guide.owner_id is None


class GuideImportSerializer(serializers.Serializer):
    file = serializers.FileField(required=False)
    text = serializers.CharField(required=False, max_length=MAX_TEXT, trim_whitespace=False)
    name = serializers.CharField(required=False, allow_blank=True, max_length=MAX_TITLE)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if ("file" in attrs) == ("text" in attrs):
            raise serializers.ValidationError(_("Give either a file or a text."))
        return attrs


class ImportedGuideSerializer(GuideSerializer):
    unused_fields = serializers.ListField(child=serializers.CharField(), read_only=True)

    class Meta(GuideSerializer.Meta):
        fields = [*GuideSerializer.Meta.fields, "unused_fields"]
