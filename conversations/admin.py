"""Tools and quotas only: the admin never shows conversations."""

import shlex
from typing import Any

from asgiref.sync import async_to_sync
from django import forms
from django.contrib import admin
from django.db.models import F, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from conversations.models import McpServer, ToolSetting, ToolSource
from conversations.models.usage import Quota
from conversations.tools import mcp_servers
from conversations.tools.base import ToolError
from core.admin import SuperuserAdmin
from core.errors import RoleCallError
from core.forms import KeyForm
from roles.models import BuiltinTool


@admin.register(Quota)
class QuotaAdmin(admin.ModelAdmin):
    autocomplete_fields = ["user"]
    list_display = ["__str__", "daily_turns", "daily_tokens"]
    list_editable = ["daily_turns", "daily_tokens"]
    # Each row is a form, and slow to render.
    list_per_page = 25
    list_select_related = ["user"]
    ordering = [F("user__username").asc(nulls_first=True)]
    search_fields = ["user__username"]


class ToolSourceAdmin(SuperuserAdmin):
    def get_queryset(self, request: HttpRequest) -> QuerySet[ToolSource]:
        return super().get_queryset(request).filter(is_builtin=self.model is ToolSetting)

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return self.model is McpServer and self.has_change_permission(request)

    has_delete_permission = has_add_permission


@admin.register(ToolSetting)
class ToolSettingAdmin(ToolSourceAdmin):
    form = KeyForm
    list_display = ["label", "is_enabled", "base_url"]
    list_editable = ["is_enabled"]
    readonly_fields = ["label"]

    @admin.display(description=_("name"))
    def label(self, setting: ToolSetting) -> str:
        return str(BuiltinTool(setting.name).label)

    def get_fields(self, request: HttpRequest, obj: Any = None) -> list[Any]:
        is_online = obj.name in (BuiltinTool.WEATHER, BuiltinTool.EXCHANGE_RATE)
        extra = ["base_url", "api_key"] if obj.name == BuiltinTool.STOCK_QUOTE else []
        return ["label", "is_enabled", *(["base_url"] if is_online else extra)]


class McpServerForm(KeyForm):
    def clean_command(self) -> str:
        try:
            shlex.split(self.cleaned_data["command"])
        except ValueError as error:
            raise forms.ValidationError(str(error)) from error
        return self.cleaned_data["command"]

    def clean(self) -> dict[str, Any]:
        data = super().clean()
        if not self.errors and bool(data["base_url"]) == bool(data["command"]):
            raise forms.ValidationError(_("Give either an address or a command."))
        return data


@admin.register(McpServer)
class McpServerAdmin(ToolSourceAdmin):
    form = McpServerForm
    fields = ["name", "is_enabled", "base_url", "command", "api_key", "key_variable", "roles"]
    autocomplete_fields = ["roles"]
    list_display = ["name", "is_enabled", "offered"]
    actions = ["refresh"]

    @admin.display(description=_("tools"))
    def offered(self, server: McpServer) -> str:
        return ", ".join(tool["name"] for tool in server.listing)

    def save_model(self, request: HttpRequest, obj: McpServer, form: Any, change: bool) -> None:
        obj.save()
        if obj.is_enabled:
            self.refresh(request, [obj])

    @admin.action(description=_("Ask for their tools again"), permissions=["change"])
    def refresh(self, request: HttpRequest, servers: Any) -> None:
        for server in servers:
            try:
                server.listing = async_to_sync(mcp_servers.list_tools)(server)
            except (ToolError, RoleCallError) as error:
                self.message_user(request, str(error), "error")
            else:
                server.save(update_fields=["listing"])
                self.message_user(request, f"{server}: {self.offered(server)}")
