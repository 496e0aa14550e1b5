from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from core.errors import RoleCallError
from roles import actions, versions
from roles.models import RoleVersion


@admin.register(RoleVersion)
class RoleVersionAdmin(admin.ModelAdmin):
    list_display = ["role", "number", "created_at"]
    list_select_related = ["role__assistant__user"]
    ordering = ["-created_at"]
    search_fields = ["role__name", "role__assistant__user__username"]
    fields = readonly_fields = ("role", "number", "created_at", "changes")
    actions = ["restore"]

    @admin.display(description=_("Changes"))
    def changes(self, version: RoleVersion) -> str:
        return format_html("<pre>{}</pre>", versions.diff(version))

    @admin.action(description=_("Restore"), permissions=["change"])
    def restore(self, request: HttpRequest, chosen: QuerySet[RoleVersion]) -> None:
        for version in chosen:
            try:
                role = actions.restore(version.role, version.number)
                self.message_user(request, _("Saved as version %s.") % role.version)
            except RoleCallError as error:
                self.message_user(request, f"{version.role}: {error}", "error")

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False
