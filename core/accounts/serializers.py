from typing import Any

from django.contrib.auth.password_validation import validate_password
from rest_framework import serializers

from core.accounts import confirming, invitations, oidc
from core.models import Invitation, Token, User


def password_field(**options: Any) -> serializers.CharField:
    return serializers.CharField(max_length=4096, trim_whitespace=False, **options)


class AccountSerializer(serializers.ModelSerializer):
    is_admin = serializers.BooleanField(source="is_superuser", read_only=True)
    has_password = serializers.BooleanField(source="has_usable_password", read_only=True)
    is_connected = serializers.SerializerMethodField(help_text="To the OpenID Connect provider.")
    time_zone_in_use = serializers.CharField(read_only=True)

    class Meta:
        model = User
        read_only_fields = ["username", "date_joined"]
        fields = [
            *read_only_fields,
            *("is_admin", "has_password", "is_connected"),
            *("language", "time_zone", "time_zone_in_use"),
        ]

    def get_is_connected(self, user: User) -> bool:
        return oidc.is_connected(user)

    def update(self, instance: User, validated_data: dict[str, Any]) -> User:
        """Saving the whole row could undo a password change or a deactivation."""
        User.objects.filter(pk=instance.pk).update(**validated_data)
        instance.refresh_from_db()
        return instance


class PasswordChangeSerializer(serializers.Serializer):
    current_password = password_field(default="", help_text="Unless the account has none.")
    new_password = password_field()

    def validate_current_password(self, password: str) -> str:
        if self.context["request"].user.has_usable_password():
            confirming.check_password(self.context["request"], password)
        return password

    def validate_new_password(self, password: str) -> str:
        validate_password(password, self.context["request"].user)
        return password


class DeletionSerializer(serializers.Serializer):
    confirmation = password_field(help_text="The password or, without one, the user name.")

    def validate_confirmation(self, typed: str) -> str:
        confirming.check_confirmation(self.context["request"], typed)
        return typed


class TokenSerializer(serializers.ModelSerializer):
    id = serializers.CharField(source="token_key", read_only=True, help_text="How it begins.")
    created_at = serializers.DateTimeField(source="created", read_only=True)

    class Meta:
        model = Token
        fields = ["id", "name", "created_at"]


class NewTokenSerializer(TokenSerializer):
    token = serializers.CharField(read_only=True, help_text="It cannot be read again.")

    class Meta(TokenSerializer.Meta):
        fields = [*TokenSerializer.Meta.fields, "token"]


class InvitationSerializer(serializers.ModelSerializer):
    class Meta:
        model = Invitation
        fields = ["id", "note", "created_at", "expires_at"]


class NewInvitationSerializer(InvitationSerializer):
    days = serializers.IntegerField(
        min_value=1,
        max_value=invitations.MAX_DAYS,
        default=invitations.DEFAULT_DAYS,
        write_only=True,
    )
    link = serializers.CharField(read_only=True, help_text="It cannot be read again.")

    class Meta(InvitationSerializer.Meta):
        fields = [*InvitationSerializer.Meta.fields, "days", "link"]


class JoiningSerializer(serializers.Serializer):
    key = serializers.CharField(max_length=100, write_only=True, help_text="The link's last part.")
    username = serializers.CharField(max_length=150)
    password = password_field(write_only=True)
    token = serializers.CharField(read_only=True, help_text="The new account's first API token.")
