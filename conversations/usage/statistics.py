"""The figures that the admin charts and the API gives."""

from dataclasses import dataclass
from datetime import date, timedelta
from typing import Any

from django.db.models import F, Q, QuerySet, Sum

from conversations.models.usage import DailyUse, Quota
from conversations.usage.days import today
from conversations.usage.recording import COUNTS
from core.models import User

MAX_HEAVIEST = 10
SUMS = {f"all_{name}": Sum(name, default=0) for name in COUNTS}


@dataclass(frozen=True)
class Figures:
    turns: int = 0
    errors: int = 0
    switches: int = 0
    prompt_tokens: int = 0
    completion_tokens: int = 0
    timed_turns: int = 0
    first_word_ms: int = 0
    reply_ms: int = 0

    @classmethod
    def of(cls, sums: dict[str, Any]) -> "Figures":
        return cls(**{name: int(sums[f"all_{name}"]) for name in COUNTS})

    @property
    def tokens(self) -> int:
        return self.prompt_tokens + self.completion_tokens

    @property
    def mean_first_word_ms(self) -> int | None:
        return self.first_word_ms // self.timed_turns if self.timed_turns else None

    @property
    def mean_reply_ms(self) -> int | None:
        return self.reply_ms // self.timed_turns if self.timed_turns else None


@dataclass(frozen=True)
class Standing:
    """A user's use in a period, and today's against their quota."""

    username: str
    total: Figures
    today: Figures
    quota: Quota


@dataclass(frozen=True)
class Statistics:
    total: Figures
    days: dict[date, Figures]
    roles: dict[str, Figures]


def last_days(count: int) -> list[date]:
    return [today() - timedelta(days=back) for back in reversed(range(count))]


def use_in(days: int) -> QuerySet[DailyUse]:
    return DailyUse.objects.filter(day__gte=last_days(days)[0])


def grouped(use: QuerySet[DailyUse], field: str, limit: int | None = None) -> dict[Any, Figures]:
    """The heaviest first."""
    tokens = F("all_prompt_tokens") + F("all_completion_tokens")
    rows = use.values(field).annotate(**SUMS).order_by(tokens.desc(), "-all_turns", field)
    return {row[field]: Figures.of(row) for row in rows[:limit]}


def statistics_of(days: int, user: User | None = None) -> Statistics:
    use = use_in(days).filter(user=user) if user else use_in(days)
    by_day = grouped(use, "day")
    return Statistics(
        total=Figures.of(use.aggregate(**SUMS)),
        days={day: by_day.get(day, Figures()) for day in last_days(days)},
        roles=grouped(use, "role_slug"),
    )


def quotas_of(user_ids: list[int]) -> dict[int, Quota]:
    relevant = Quota.objects.filter(Q(user__in=user_ids) | Q(user=None))
    by_user = {quota.user_id: quota for quota in relevant}
    return {pk: by_user.get(pk) or by_user.get(None) or Quota() for pk in user_ids}


def heaviest_users(days: int) -> list[Standing]:
    totals = grouped(use_in(days), "user", MAX_HEAVIEST)
    todays = grouped(use_in(1).filter(user__in=totals), "user")
    quotas = quotas_of(list(totals))
    users = User.objects.in_bulk(totals)
    return [
        Standing(users[pk].username, total, todays.get(pk, Figures()), quotas[pk])
        for pk, total in totals.items()
        if pk in users
    ]
