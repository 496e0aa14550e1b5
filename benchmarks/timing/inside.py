"""The rest of an instance: its other users and its schedule. This runs with its database."""

import statistics
import time
from datetime import timedelta

from django.conf import settings
from django.contrib import admin
from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.db import connection, transaction
from django.urls import reverse
from django.utils import timezone
from django.utils.module_loading import import_string

from benchmarks.timing.copying import copy
from conversations import digesting
from conversations.models.usage import DailyUse, Quota
from conversations.usage.statistics import last_days
from core.db import rows_of
from core.models import Invitation, User
from fallback.models import Decision, Outcome, Purpose
from roles.builtin.definitions import FIRST_ASSISTANT
from roles.models import Assistant, Role
from talent.models import Candidate, Pool

DAYS_OF_USE = 30
DECISIONS_EACH = 100
REPEATS = 5
ROWS_READ = """
    SELECT sum(pg_stat_get_xact_tuples_returned(oid))::bigint FROM pg_class
    WHERE relnamespace = 'public'::regnamespace
"""


@transaction.atomic
def add_users(prefix: str, count: int) -> None:
    """With what the admin lists of each."""
    users = User.objects.bulk_create(User(username=f"{prefix}-{n}") for n in range(count))
    assistants = Assistant.objects.bulk_create(Assistant(user=u, name="RoleCall") for u in users)
    Role.objects.bulk_create(
        Role(assistant=assistant, name=name, folded_name=name, slug=name)
        for assistant in assistants
        for name in (str(role["slug"]) for role in FIRST_ASSISTANT)
    )
    Pool.objects.bulk_create(Pool(owner=user, name="Candidates") for user in users)
    Quota.objects.bulk_create(Quota(user=user, daily_turns=1000) for user in users)
    expiry = timezone.now() + timedelta(days=1)
    Invitation.objects.bulk_create(
        Invitation(created_by=user, digest=user.username, expires_at=expiry) for user in users
    )
    DailyUse.objects.bulk_create(
        DailyUse(user=user, day=day, role_slug="assistant", turns=5, prompt_tokens=5000)
        for day in last_days(DAYS_OF_USE)
        for user in users
    )
    decision = Decision.objects.create(purpose=Purpose.ROLES, outcome=Outcome.LOCAL)
    copy(Decision.objects.filter(pk=decision.pk), [], count * DECISIONS_EACH, timedelta(seconds=20))
    encode = SessionStore().encode
    Session.objects.bulk_create(
        Session(user.username, encode({SESSION_KEY: str(user.pk)}), expiry) for user in users
    )


def is_idle() -> bool:
    return not (digesting.waiting() or Candidate.objects.filter(awaits_embedding=True).exists())


def tidy() -> None:
    """As Postgres would have by itself, had the data come slowly."""
    with connection.cursor() as cursor:
        cursor.execute("VACUUM ANALYZE")


def admin_lists() -> list[str]:
    return [
        reverse(f"admin:{model._meta.app_label}_{model._meta.model_name}_changelist")
        for model in admin.site._registry
    ]


def time_schedule() -> dict[str, tuple[float, int]]:
    """For each periodic task, its median milliseconds and the rows that it reads."""
    costs = {}
    for name in settings.CELERY_BEAT_SCHEDULE:
        runs = [cost_of(name) for _ in range(REPEATS)]
        costs[name] = statistics.median(ms for ms, _ in runs), runs[-1][1]
    return costs


@transaction.atomic
def cost_of(name: str) -> tuple[float, int]:
    task, [[before]] = import_string(name), rows_of(ROWS_READ)
    began = time.perf_counter()
    task()
    milliseconds = 1000 * (time.perf_counter() - began)
    return milliseconds, rows_of(ROWS_READ)[0][0] - before
