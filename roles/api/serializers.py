from typing import Any, NoReturn

from django.utils.translation import gettext_lazy as _
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from inference.models import Provider
from roles import actions
from roles.models import Assistant, Role, RoleVersion
from roles.roster import roster_of
from roles.stages import StageSerializer, validate_stages


class AssistantSerializer(serializers.ModelSerializer):
    default_role_id = serializers.SerializerMethodField()

    class Meta:
        model = Assistant
        fields = ["id", "name", "default_role_id", "created_at"]

    def get_default_role_id(self, assistant: Assistant) -> str:
        return roster_of(assistant).default.pk

    def create(self, validated_data: dict[str, Any]) -> Assistant:
        return actions.create_assistant(**validated_data)

    def update(self, instance: Assistant, validated_data: dict[str, Any]) -> Assistant:
        return actions.rename_assistant(instance, validated_data.get("name", instance.name))


class ChoiceField(serializers.ChoiceField):
    default_error_messages = {"invalid_choice": _("“{input}” is not one of: {choices}.")}

    def fail(self, key: str, **details: Any) -> NoReturn:
        super().fail(key, choices=", ".join(self.choices), **details)


class PersonalitySerializer(serializers.ModelSerializer):
    serializer_choice_field = ChoiceField

    class Meta:
        model = Role
        fields = ["tone", "verbosity", "expertise"]


class NameField(serializers.SlugRelatedField):
    def to_internal_value(self, data: Any) -> Any:
        """Postgres refuses even to look for a name with a NUL in it."""
        return super().to_internal_value(serializers.CharField().run_validation(data))


@extend_schema_field(StageSerializer(many=True))
class StagesField(serializers.JSONField):
    """The model checks them, whichever way they come in."""


class RoleSerializer(serializers.ModelSerializer):
    serializer_choice_field = ChoiceField

    assistant_id = serializers.CharField(read_only=True, allow_null=True)
    parent_id = serializers.CharField(required=False, allow_null=True)
    model = NameField(
        "name", source="provider", queryset=Provider.objects.all(), required=False, allow_null=True
    )
    display_name = serializers.CharField(read_only=True)
    personality = PersonalitySerializer(source="*", required=False)
    stages = StagesField(required=False, validators=[validate_stages])

    class Meta:
        model = Role
        fields = [
            *("id", "assistant_id", "slug", "name", "display_name", "role_type", "description"),
            *("system_prompt", "welcome_message", "tone_style", "personality", "capabilities"),
            *("example_requests", "example_responses", "preferred_flow_mode", "is_active"),
            *("stages", "tools", "model", "parent_id", "component_ids", "version"),
            "has_private_memory",
            *("is_default", "is_builtin", "usage_count", "created_at", "updated_at"),
        ]

    def create(self, validated_data: dict[str, Any]) -> Role:
        return actions.save_role(Role(**validated_data))

    def update(self, instance: Role, validated_data: dict[str, Any]) -> Role:
        return actions.update_role(instance, validated_data)


class VersionSerializer(serializers.ModelSerializer):
    class Meta:
        model = RoleVersion
        fields = ["number", "definition", "created_at"]


class ComparisonSerializer(serializers.Serializer):
    against = serializers.IntegerField(min_value=0, default=None)


class DiffSerializer(serializers.Serializer):
    diff = serializers.CharField(read_only=True)


class OverlapSerializer(serializers.Serializer):
    role_id = serializers.CharField()
    name = serializers.CharField()
    overlap = serializers.FloatField()


class PreviewSerializer(serializers.Serializer):
    prompt = serializers.CharField()
    flow_mode = serializers.CharField()
    overlaps = OverlapSerializer(many=True)


class ExportSerializer(serializers.Serializer):
    format = serializers.ChoiceField(["yaml", "json"], default="yaml")


class ImportSerializer(serializers.Serializer):
    file = serializers.FileField(write_only=True)
    roles = RoleSerializer(many=True, read_only=True)
    unused_fields = serializers.ListField(child=serializers.CharField(), read_only=True)


class DraftSerializer(serializers.ModelSerializer):
    examples = serializers.ListField(child=serializers.CharField(), read_only=True)

    class Meta:
        model = Role
        fields = ["name", "description", "capabilities", "examples"]
        extra_kwargs = {name: {"write_only": True} for name in fields[:3]}


class ScoreSerializer(serializers.Serializer):
    role_id = serializers.CharField(source="role.id")
    name = serializers.CharField(source="role.display_name")
    score = serializers.FloatField()
    capability = serializers.FloatField()
    memory = serializers.FloatField()
    usage = serializers.FloatField()


class SelectionSerializer(serializers.Serializer):
    text = serializers.CharField(max_length=100_000, write_only=True)
    role_id = serializers.CharField(source="role.id", read_only=True)
    name = serializers.CharField(source="role.display_name", read_only=True)
    confidence = serializers.FloatField(read_only=True)
    ranking = ScoreSerializer(many=True, read_only=True)
