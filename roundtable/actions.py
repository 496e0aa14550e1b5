"""All that a user can do to a roundtable, whichever interface asks for it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict

from django.db import transaction
from django.utils.translation import gettext as _

from conversations.events.hub import hub
from conversations.usage import quotas
from core.access import get_or_raise
from core.errors import InvalidInputError
from core.models import User
from core.tasks import enqueue
from roundtable import errors, tasks
from roundtable.keywords import distinct
from roundtable.models import Roundtable, Seat, Stage, Status, Turn
from roundtable.seating.planning import Plan

MAX_RUNNING, MAX_KEPT = 5, 1000
MAX_INTERJECTIONS = 500
UNFINISHED = (Status.DRAFT, Status.RUNNING, Status.PAUSED, Status.CONFIRMING, Status.FAILED)


@transaction.atomic
def create(user: User, plan: Plan, *, is_draft: bool = False) -> Roundtable:
    if user.roundtables.count() >= MAX_KEPT:
        raise errors.RoundtableLimitError(limit=MAX_KEPT)
    table = Roundtable(
        user=user,
        topic=plan.topic,
        language=plan.language,
        rounds=plan.rounds,
        rounds_after_switch=plan.rounds_after_switch,
        auto_confirm=plan.auto_confirm,
    )
    if material := plan.material:
        table.material_name, table.source_id = material.name, material.source_id
        table.items = material.items
    if not is_draft:
        set_running(table)
    table.save()
    Seat.objects.bulk_create(seats_for(table, plan))
    return table


def seats_for(table: Roundtable, plan: Plan) -> Iterator[Seat]:
    counts = Counter(part.key for part in plan.first_roles)
    seen: Counter[str] = Counter()
    pairs = zip(plan.first_roles, plan.second_roles, strict=True)
    for number, (first, second) in enumerate(pairs, 1):
        seen[first.key] += 1
        yield Seat(
            table=table,
            number=number,
            name=first.name if counts[first.key] == 1 else f"{first.name} {seen[first.key]}",
            first_role=asdict(first),
            second_role=asdict(second),
            provider_id=first.provider_id,
        )


@contextmanager
def changing(table: Roundtable, *statuses: Status) -> Iterator[Roundtable]:
    """As it is now, under its lock, provided that it has one of these statuses."""
    with transaction.atomic():
        locked = Roundtable.objects.select_for_update(no_key=True)
        current = get_or_raise(locked, table.pk, errors.RoundtableNotFoundError)
        if current.status not in statuses:
            raise errors.WrongStatusError(status=current.get_status_display())
        yield current
        current.save()
        transaction.on_commit(lambda: hub.announce(table.pk))


def set_running(table: Roundtable) -> None:
    quotas.check(table.user_id, counts_running=False)
    User.objects.select_for_update(no_key=True).get(pk=table.user_id)
    if Roundtable.objects.filter(user=table.user_id, status=Status.RUNNING).count() >= MAX_RUNNING:
        raise errors.TooManyRunningError(limit=MAX_RUNNING)
    table.hand_over(Status.RUNNING)
    transaction.on_commit(lambda: enqueue(tasks.run_roundtable, table.pk))


def pause(table: Roundtable) -> Roundtable:
    """A turn that is half spoken is dropped, and spoken anew on resuming."""
    with changing(table, Status.RUNNING, Status.PAUSED) as current:
        current.hand_over(Status.PAUSED)
    return current


def resume(table: Roundtable) -> Roundtable:
    with changing(table, Status.DRAFT, Status.PAUSED, Status.FAILED, Status.RUNNING) as current:
        if current.status != Status.RUNNING:
            set_running(current)
    return current


def stop(table: Roundtable) -> Roundtable:
    with changing(table, *UNFINISHED, Status.STOPPED) as current:
        current.hand_over(Status.STOPPED)
    return current


def confirm(table: Roundtable, keywords: Sequence[str] | None = None) -> Roundtable:
    with changing(table, Status.CONFIRMING) as current:
        current.keywords = distinct(keywords or current.keywords)
        current.stage = Stage.ROLE_SWITCH
        set_running(current)
    return current


def interject(table: Roundtable, content: str) -> Turn:
    with changing(table, *UNFINISHED) as current:
        if current.stage == Stage.SUMMARY:
            raise errors.WrongStatusError(_("The discussion is over. Continue it in a chat."))
        if current.turns.filter(seat=None).count() >= MAX_INTERJECTIONS:
            raise InvalidInputError(_("A roundtable takes %s interjections.") % MAX_INTERJECTIONS)
        current.turn_count += 1
        return current.turns.create(
            position=current.turn_count, stage=current.stage, content=content
        )


def delete(table: Roundtable) -> None:
    """Its worker stops when its next write finds nothing to write to."""
    Roundtable.objects.filter(pk=table.pk).delete()
