from typing import Any

from allauth.account.models import EmailAddress
from django.contrib import admin
from django.contrib.auth import admin as auth_admin
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _
from knox.models import AuthToken

from core.access import user_of
from core.models import User

# Users manage their own tokens, and RoleCall sends no email.
admin.site.unregister([AuthToken, EmailAddress])


class SuperuserAdmin(admin.ModelAdmin):
    """Whoever sets a command or an address acts as the server, so only superusers may."""

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return user_of(request).is_superuser

    has_view_permission = has_add_permission = has_delete_permission = has_change_permission


class PrivateDeletionMixin:
    """Confirms a deletion without listing the conversations and memories that hang off it."""

    deletion_warning: Any

    def get_deleted_objects(
        self, objs: Any, request: HttpRequest
    ) -> tuple[list[Any], dict[str, int], set[str], list[str]]:
        return [f"{obj}: {self.deletion_warning}" for obj in objs], {}, set(), []


@admin.register(User)
class UserAdmin(PrivateDeletionMixin, auth_admin.UserAdmin):
    deletion_warning = _("All their conversations, memories and roles go too.")
    list_display = ["username", "is_active", "is_superuser", "last_login"]
