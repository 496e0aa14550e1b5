"""Strength falls with the time that has passed, however often this runs, and rises with use."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime, timedelta

from django.db.models import DurationField, ExpressionWrapper, F, FloatField, Q, Value
from django.db.models.functions import Cast, Extract, Least, Power

from core.db import rows_of
from memory.forgetting import delete
from memory.models import Memory
from memory.store import locked, remove_passages
from roles.errors import AssistantNotFoundError

Status = Memory.Status

HALF_LIFE = timedelta(days=120)
# A day takes off 0.6%, so rewriting each memory more often would gain nothing.
STEP = timedelta(days=1)
WEAKEST = 0.1
RESTORABLE_FOR = timedelta(days=30)
# Of what is left to gain.
USE_GAIN = 0.1
# Beyond this, Postgres would refuse the result as too small.
MAX_HALVINGS = 50


# Two turns that use the same memories must not deadlock over a count.
NOTE_USE = """
    UPDATE memory_memory SET access_count = access_count + 1, last_accessed_at = now(),
        strength = strength + %s * (1 - strength)
    WHERE id IN (SELECT id FROM memory_memory WHERE id = ANY(%s) FOR NO KEY UPDATE SKIP LOCKED)
    RETURNING id
"""


def note_use(memory_ids: Sequence[str]) -> None:
    if memory_ids:
        rows_of(NOTE_USE, USE_GAIN, list(memory_ids))


def fade(now: datetime) -> None:
    fading = Q(status=Status.ACTIVE, is_pinned=False, strength_at__lt=now - STEP)
    expired = Q(status=Status.FADED, is_pinned=False, retired_at__lt=now - RESTORABLE_FOR)
    elapsed = ExpressionWrapper(Value(now) - F("strength_at"), DurationField())
    halvings = Cast(Extract(elapsed, "epoch"), FloatField()) / HALF_LIFE.total_seconds()
    due = Memory.objects.filter(fading | expired).order_by()
    for assistant_id in due.values_list("assistant", flat=True).distinct():
        with suppress(AssistantNotFoundError), locked(assistant_id) as store:
            own = Memory.objects.filter(assistant=assistant_id)
            own.filter(fading).update(
                strength=F("strength") * Power(0.5, Least(halvings, float(MAX_HALVINGS))),
                strength_at=now,
            )
            weak = own.filter(status=Status.ACTIVE, is_pinned=False, strength__lt=WEAKEST)
            remove_passages(store, Q(memory__in=weak))
            weak.update(status=Status.FADED, retired_at=now)
            delete(store, expired)
