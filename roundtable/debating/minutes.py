"""A worker's writes to a roundtable. Each is refused once its lease has passed to another."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.db import transaction
from django.db.models import Q, QuerySet
from django.db.models.functions import Now

from core.jobs.leases import expiry
from roundtable.agenda import stage_after
from roundtable.keywords import elected
from roundtable.models import Roundtable, Stage, Status, Turn


class LeaseLostError(Exception):
    """It was paused, stopped or deleted, or another worker has carried on with it."""


def unattended() -> QuerySet[Roundtable]:
    is_free = Q(lease_expires_at=None) | Q(lease_expires_at__lt=Now())
    return Roundtable.objects.filter(is_free, status=Status.RUNNING)


class Minutes:
    def __init__(self, table: Roundtable) -> None:
        self.table = table
        self.seats = list(table.seats.all())
        self.ours = Roundtable.objects.filter(pk=table.pk, lease=table.lease)

    @classmethod
    def claim(cls, table_id: str) -> "Minutes | None":
        lease = secrets.token_hex(16)
        unattended().filter(pk=table_id).update(lease=lease, lease_expires_at=expiry(), speaking={})
        table = Roundtable.objects.filter(pk=table_id, lease=lease).first()
        return cls(table) if table else None

    def update(self, **fields: Any) -> None:
        if not self.ours.update(**{"lease_expires_at": expiry(), **fields}):
            raise LeaseLostError

    def turns_after(self, position: int) -> list[Turn]:
        seats = {seat.pk: seat for seat in self.seats}
        turns = list(Turn.objects.filter(table=self.table, position__gt=position))
        for turn in turns:
            turn.seat = seats.get(turn.seat_id or "")
        return turns

    @contextmanager
    def locked(self) -> Iterator[int]:
        """Gives the number of turns so far."""
        with transaction.atomic():
            counts = list(
                self.ours.select_for_update(no_key=True)
                .order_by()
                .values_list("turn_count", flat=True)
            )
            if not counts:
                raise LeaseLostError
            yield counts[0]

    def add(self, turn: Turn, known: int, **fields: Any) -> list[Turn]:
        """Return the turns after the last one known, which are this and any interjections."""
        with self.locked() as count:
            turn.table, turn.position = self.table, count + 1
            turn.save()
            self.update(turn_count=turn.position, **fields)
        return [turn] if count == known else self.turns_after(known)

    def close_stage(self, turns: list[Turn]) -> list[Turn]:
        """Return any interjections that were made meanwhile."""
        table = self.table
        if table.stage == Stage.VOTING:
            table.keywords = elected(turns)
        table.stage = stage_after(table)
        if table.stage == Stage.CONFIRMATION:
            self.leave(Status.CONFIRMING, stage=table.stage, keywords=table.keywords)
        else:
            self.update(stage=table.stage, keywords=table.keywords)
        return self.turns_after(turns[-1].position)

    def leave(self, status: Status, **fields: Any) -> None:
        self.update(**self.table.hand_over(status) | fields)
