from typing import Any

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.utils.translation import gettext as _

from core.api.validation import validated
from fallback.api import ScopeSerializer
from fallback.charts import charts_of
from fallback.models import Decision, Overview, Policy, Purpose
from fallback.statistics import statistics_of

LIMITS = ["deadline", "retries", "max_tokens", "max_calls"]
FIELDS: dict[str, list[str]] = {
    Purpose.GUIDES: ["is_enabled", "threshold", "provider", "uses_builtin", *LIMITS],
    # Under the threshold the coordinator answers, and no model is asked to choose.
    Purpose.ROLES: ["threshold"],
    # A phrase is either placed or not.
    Purpose.TALENT: ["is_enabled", "provider", *LIMITS],
}


class FixedRowsAdmin(admin.ModelAdmin):
    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    has_delete_permission = has_add_permission


@admin.register(Policy)
class PolicyAdmin(FixedRowsAdmin):
    list_display = ["purpose", "is_enabled", "threshold", "provider"]
    list_select_related = ["provider"]

    def get_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        return FIELDS[obj.purpose]


@admin.register(Decision)
class DecisionAdmin(FixedRowsAdmin):
    list_display = [
        *("created_at", "purpose", "confidence", "trigger", "outcome"),
        *("model", "attempts", "error_type", "milliseconds"),
    ]
    list_filter = ["purpose", "trigger", "outcome"]
    show_full_result_count = False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


@admin.register(Overview)
class OverviewAdmin(DecisionAdmin):
    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.has_perm("fallback.view_decision")

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        scope = validated(ScopeSerializer, request.GET)
        statistics = statistics_of(**scope)
        context = {
            **self.admin_site.each_context(request),
            **scope,
            **charts_of(statistics, by_hour=scope["days"] == 1),
            "title": _("Fallback statistics"),
            "total": statistics.total,
            "purposes": Purpose.choices,
            "spans": [(1, _("24 hours")), (7, _("7 days")), (30, _("30 days"))],
        }
        return TemplateResponse(request, "admin/fallback/overview.html", context)
