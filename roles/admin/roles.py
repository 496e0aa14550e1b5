from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from core.access import user_of
from core.admin import PrivateDeletionMixin
from roles import actions
from roles.access import get_assistant
from roles.admin.transfer import TransferAdmin
from roles.errors import DefaultRoleError
from roles.forms import SECTIONS, RoleForm
from roles.models import Assistant, Role, SharedRole
from roles.prompts import system_prompt
from roles.roster import resolved


@admin.register(Assistant)
class AssistantAdmin(admin.ModelAdmin):
    list_display = ["name", "user", "created_at"]
    fields = ["name", "user", "created_at"]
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


@admin.register(SharedRole)
class CatalogueAdmin(PrivateDeletionMixin, TransferAdmin):
    form = RoleForm
    deletion_warning = _("Its conversations return to the coordinator. Its replies stay.")
    list_display = ["name", "is_active", "version", "usage_count"]
    list_filter = ["is_active", "is_builtin"]
    search_fields = ["name"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Role]:
        roles = super().get_queryset(request).select_related("assistant__user")
        # Granting an MCP server picks from both lists at once.
        is_lookup = request.resolver_match and request.resolver_match.url_name == "autocomplete"
        return roles if is_lookup else roles.filter(assistant__isnull=self.model is SharedRole)

    def get_fieldsets(self, request: HttpRequest, obj: Role | None = None) -> Any:
        sections = [*SECTIONS, (_("Preview"), ["final_prompt"])] if obj else SECTIONS
        return [(title, {"fields": names}) for title, names in sections]

    def get_readonly_fields(self, request: HttpRequest, obj: Role | None = None) -> list[str]:
        return ["final_prompt"] if obj else []

    @admin.display(description=_("Final prompt"))
    def final_prompt(self, role: Role) -> str:
        return system_prompt(resolved([role])[0])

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


@admin.register(Role)
class RoleAdmin(CatalogueAdmin):
    autocomplete_fields = ["assistant"]
    list_display = ["name", "assistant", "is_active", "is_default", "version", "usage_count"]
    search_fields = ["name", "assistant__user__username"]

    def get_fieldsets(self, request: HttpRequest, obj: Role | None = None) -> Any:
        return [(None, {"fields": ["assistant"]}), *super().get_fieldsets(request, obj)]

    def get_readonly_fields(self, request: HttpRequest, obj: Role | None = None) -> list[str]:
        return [*super().get_readonly_fields(request, obj), "assistant"] if obj else []

    def formfield_for_foreignkey(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        if db_field.name == "assistant":
            kwargs |= {"required": True, "initial": get_assistant(user_of(request))}
        return super().formfield_for_foreignkey(db_field, request, **kwargs)
