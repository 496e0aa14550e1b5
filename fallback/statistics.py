"""The figures that the admin charts and the API gives."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from django.db.models import Aggregate, Count, FloatField, Q, QuerySet
from django.db.models.functions import Trunc
from django.utils import timezone

from fallback import log
from fallback.models import Decision, Outcome, Trigger

KEPT_FOR = timedelta(days=30)


class Percentile(Aggregate):
    function = "percentile_cont"
    template = "%(function)s(%(share)s) WITHIN GROUP (ORDER BY %(expressions)s)"
    output_field = FloatField()


LOCAL = Q(outcome=Outcome.LOCAL)
ASKED = Q(outcome__in=[Outcome.ANSWERED, Outcome.FAILED])
MEASURES = {
    "decisions": Count("*"),
    "fallbacks": Count("pk", filter=~LOCAL),
    "failures": Count("pk", filter=Q(outcome=Outcome.FAILED)),
    "local_median_ms": Percentile("milliseconds", share=0.5, filter=LOCAL),
    "local_p95_ms": Percentile("milliseconds", share=0.95, filter=LOCAL),
    "model_median_ms": Percentile("milliseconds", share=0.5, filter=ASKED),
    "model_p95_ms": Percentile("milliseconds", share=0.95, filter=ASKED),
}


@dataclass(frozen=True)
class Figures:
    start: datetime
    decisions: int = 0
    fallbacks: int = 0
    failures: int = 0
    local_median_ms: float | None = None
    local_p95_ms: float | None = None
    model_median_ms: float | None = None
    model_p95_ms: float | None = None

    @property
    def rate(self) -> float:
        return self.fallbacks / (self.decisions or 1)


@dataclass(frozen=True)
class Statistics:
    purpose: str
    total: Figures
    periods: list[Figures]
    triggers: dict[str, int]
    outcomes: dict[str, int]
    errors: dict[str, int]


def statistics_of(purpose: str, days: int) -> Statistics:
    """One day is given by the hour, and more by the day, up to the present one."""
    log.save()
    latest = timezone.localtime().replace(minute=0, second=0, microsecond=0)
    unit, count, latest = (
        ("hour", 24, latest) if days == 1 else ("day", days, latest.replace(hour=0))
    )
    starts = [latest - timedelta(**{f"{unit}s": back}) for back in reversed(range(count))]
    decisions = Decision.objects.filter(purpose=purpose, created_at__gte=starts[0]).order_by()
    rows = decisions.values(start=Trunc("created_at", unit)).annotate(**MEASURES)
    by_start = {row["start"]: Figures(**row) for row in rows}
    return Statistics(
        purpose,
        total=Figures(starts[0], **decisions.aggregate(**MEASURES)),
        periods=[by_start.get(start, Figures(start)) for start in starts],
        triggers=dict.fromkeys(Trigger.values, 0) | counts(decisions, "trigger"),
        outcomes=dict.fromkeys(Outcome.values, 0) | counts(decisions, "outcome"),
        errors=counts(decisions, "error_type"),
    )


def counts(decisions: QuerySet[Decision], field: str) -> dict[str, Any]:
    return dict(decisions.exclude(**{field: ""}).values_list(field).annotate(Count("pk")))
