from typing import Any

from django import template
from django.http import HttpRequest
from django.utils.translation import gettext as _

from conversations.usage.api import PeriodSerializer
from conversations.usage.charts import charts_of
from conversations.usage.statistics import heaviest_users, statistics_of
from core.api.validation import validated

register = template.Library()


@register.inclusion_tag("admin/usage.html")
def usage_overview(request: HttpRequest) -> dict[str, Any]:
    days = validated(PeriodSerializer, request.GET)["days"]
    statistics = statistics_of(days)
    return {
        "days": days,
        "spans": [(7, _("7 days")), (30, _("30 days")), (90, _("90 days"))],
        "total": statistics.total,
        "charts": charts_of(statistics),
        "heaviest": heaviest_users(days),
    }
