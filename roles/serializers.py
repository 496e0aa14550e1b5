from typing import Any

from rest_framework import serializers

from roles import actions
from roles.models import Assistant, Role


class AssistantSerializer(serializers.ModelSerializer):
    default_role_id = serializers.CharField(source="default_role.id", read_only=True)

    class Meta:
        model = Assistant
        fields = ["id", "name", "default_role_id", "created_at"]

    def create(self, validated_data: dict[str, Any]) -> Assistant:
        return actions.create_assistant(**validated_data)

    def update(self, instance: Assistant, validated_data: dict[str, Any]) -> Assistant:
        return actions.rename_assistant(instance, validated_data.get("name", instance.name))


class PersonalitySerializer(serializers.ModelSerializer):
    class Meta:
        model = Role
        fields = ["tone", "verbosity", "expertise"]


class RoleSerializer(serializers.ModelSerializer):
    assistant_id = serializers.CharField(read_only=True)
    display_name = serializers.CharField(read_only=True)
    personality = PersonalitySerializer(source="*", required=False)

    class Meta:
        model = Role
        fields = [
            *("id", "assistant_id", "slug", "name", "display_name", "role_type", "description"),
            *("system_prompt", "welcome_message", "tone_style", "personality", "capabilities"),
            *("example_requests", "example_responses", "preferred_flow_mode", "is_active"),
            *("is_default", "is_builtin", "usage_count", "created_at", "updated_at"),
        ]

    def create(self, validated_data: dict[str, Any]) -> Role:
        return actions.save_role(Role(**validated_data))

    def update(self, instance: Role, validated_data: dict[str, Any]) -> Role:
        for name, value in validated_data.items():
            setattr(instance, name, value)
        return actions.save_role(instance)
