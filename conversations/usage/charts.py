from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from conversations.usage.statistics import Statistics
from core.charts import Chart, chart

MAX_ROLES = 8
# The title, the figure and its unit.
MEASURES = [
    (_("Turns"), "turns", ""),
    (_("Tokens"), "tokens", ""),
    (_("Mean time to the first word"), "mean_first_word_ms", "ms"),
    (_("Mean time to the whole reply"), "mean_reply_ms", "ms"),
    (_("Errors"), "errors", ""),
    (_("Role switches"), "switches", ""),
]


def charts_of(statistics: Statistics) -> list[tuple[Chart, Chart]]:
    """Each measure by day, and by the roles that lead in it."""
    pairs = []
    for title, name, unit in MEASURES:
        days = [(f"{day:%m-%d}", getattr(use, name) or 0) for day, use in statistics.days.items()]
        roles = [
            (slug or gettext("Outside chats"), value)
            for slug, use in statistics.roles.items()
            if (value := getattr(use, name))
        ]
        leading = sorted(roles, key=lambda role: -role[1])[:MAX_ROLES]
        by_role = gettext("%s, by role") % title
        pairs.append((chart(str(title), days, unit), chart(by_role, leading, unit)))
    return pairs
