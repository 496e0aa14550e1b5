from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from core.access import user_of
from core.admin import PrivateDeletionMixin
from roles import actions
from roles.access import get_assistant
from roles.errors import DefaultRoleError
from roles.forms import RoleForm
from roles.models import Assistant, Role


@admin.register(Assistant)
class AssistantAdmin(admin.ModelAdmin):
    list_display = ["name", "user", "created_at"]
    readonly_fields = ["user", "created_at"]
    search_fields = ["name", "user__username"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Assistant]:
        return super().get_queryset(request).select_related("user")

    def save_model(self, request: HttpRequest, obj: Assistant, form: Any, change: bool) -> None:
        actions.rename_assistant(obj, obj.name)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


@admin.register(Role)
class RoleAdmin(PrivateDeletionMixin, admin.ModelAdmin):
    form = RoleForm
    autocomplete_fields = ["assistant"]
    list_display = ["name", "assistant", "is_active", "is_default", "usage_count"]
    list_filter = ["is_active", "is_builtin"]
    list_select_related = ["assistant__user"]
    search_fields = ["name", "assistant__user__username"]
    fieldsets = [
        (None, {"fields": ["assistant", "name", "description", "system_prompt"]}),
        (None, {"fields": ["welcome_message", "is_active"]}),
        (_("Personality"), {"fields": ["tone", "verbosity", "tone_style", "expertise"]}),
        (_("Examples"), {"fields": ["capabilities", "example_requests", "example_responses"]}),
        (_("Advanced"), {"fields": ["slug", "role_type", "preferred_flow_mode"]}),
    ]

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        own = get_assistant(user_of(request))
        return {"assistant": own.pk} | super().get_changeform_initial_data(request)

    def get_readonly_fields(self, request: HttpRequest, obj: Role | None = None) -> list[str]:
        return ["assistant"] if obj else []

    def save_model(self, request: HttpRequest, obj: Role, form: Any, change: bool) -> None:
        actions.save_role(obj)

    def get_deleted_objects(
        self, objs: Any, request: HttpRequest
    ) -> tuple[list[Any], dict[str, int], set[str], list[str]]:
        deleted, counts, permissions, _protected = super().get_deleted_objects(objs, request)
        protected = [f"{role}: {DefaultRoleError()}" for role in objs if role.is_default]
        return deleted, counts, permissions, protected

    def delete_model(self, request: HttpRequest, obj: Role) -> None:
        actions.delete_role(obj)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Role]) -> None:
        for role in queryset:
            actions.delete_role(role)
