from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from guides.models import Guide
from guides.steps import MAX_STEPS, Step
from guides.writing.validation import clean_steps


@extend_schema_field({"type": "array", "items": Step.model_json_schema(), "maxItems": MAX_STEPS})
class StepsField(serializers.Field):
    def to_internal_value(self, data: Any) -> list[dict[str, Any]]:
        return clean_steps(data)

    def to_representation(self, value: list[dict[str, Any]]) -> list[dict[str, Any]]:
        return value


class GuideSerializer(serializers.ModelSerializer):
    steps = StepsField()
    is_shared = serializers.SerializerMethodField()

    class Meta:
        model = Guide
        fields = [
            *("id", "name", "description", "steps"),
            *("language", "is_shared", "created_at", "updated_at"),
        ]
        # It only decides who is shown a shared guide, so it is set in the admin.
        read_only_fields = ["language"]

    def get_is_shared(self, guide: Guide) -> bool:
        return guide.owner_id is None
