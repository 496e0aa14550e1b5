from collections.abc import Callable
from typing import Any

from django.utils.dateformat import format as format_date
from django.utils.translation import gettext as _

from core.charts import Chart, chart
from fallback.models import Outcome, Trigger
from fallback.statistics import Figures, Statistics


def charts_of(statistics: Statistics, *, by_hour: bool) -> dict[str, Any]:
    def timeline(title: str, measure: Callable[[Figures], float | None], unit: str = "") -> Chart:
        pattern = "H:i" if by_hour else "m-d"
        periods = statistics.periods
        return chart(
            title, [(format_date(p.start, pattern), measure(p) or 0) for p in periods], unit
        )

    return {
        "timelines": [
            timeline(_("Fallback rate"), lambda period: 100 * period.rate, "%"),
            timeline(_("Failures"), lambda period: period.failures),
            timeline(_("Time without the model, p95"), lambda period: period.local_p95_ms, "ms"),
            timeline(_("Time with the model, p95"), lambda period: period.model_p95_ms, "ms"),
        ],
        "breakdowns": [
            chart(_("Triggers"), [(each.label, statistics.triggers[each]) for each in Trigger]),
            chart(_("Outcomes"), [(each.label, statistics.outcomes[each]) for each in Outcome]),
            chart(_("Errors"), statistics.errors.items()),
        ],
    }
