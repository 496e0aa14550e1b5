"""The user's changes to one memory."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.db.models import Q
from django.utils import timezone

from core.access import get_or_raise
from inference.text import HAN_CHARACTER
from memory.errors import MemoryNotFoundError
from memory.forgetting import forget, strike
from memory.models import Memory, Store
from memory.passages import passages_of_memory
from memory.reading.claims import Relation, compare
from memory.reading.parsing import Claim, claims_in, is_asserted
from memory.reading.parts import parts_of
from memory.remembering import FIRST_STRENGTH, Draft, commit, describe
from memory.store import locked, remove_passages


@contextmanager
def changing(memory: Memory) -> Iterator[tuple[Store, Memory]]:
    """The memory as it is under the lock, so that no other change is undone."""
    with locked(memory.assistant_id) as store:
        yield store, get_or_raise(Memory.objects.all(), memory.pk, MemoryNotFoundError)


def edit(memory: Memory, changes: dict[str, Any]) -> Memory:
    with changing(memory) as (store, memory):
        was, content = memory.content, changes.get("content", memory.content)
        for name, value in changes.items():
            setattr(memory, name, value)
        if content != was:
            memory.origin, memory.last_stated_at = Memory.Origin.SAVED, timezone.now()
            memory.is_pinned = changes.get("is_pinned", True)
            describe(memory, content)
        if content != was and not corrects_only_wording(content, was):
            strike(store, was, [memory])
            memory.sources.all().delete()
        memory.save()
        if memory.is_active and (content != was or "role_id" in changes):
            reindex(store, memory)
    return memory


def corrects_only_wording(new: str, old: str) -> bool:
    is_same = compare(new, old).relation
    return is_same == Relation.SAME or (is_same == Relation.SEPARATE and old.rstrip(".。") in new)


def claims_of(content: str) -> list[Claim]:
    """What can be forgotten of a memory without the rest."""
    parts = parts_of(content) if is_asserted(content) else []
    return [claim for part in parts or [content] for claim in claims_in(part)]


def forget_part(memory: Memory, text: str) -> bool:
    """Forget one of its claims, or all its content. Return whether it still said that."""
    with changing(memory) as (store, memory):
        claims = [claim.text for claim in claims_of(memory.content)]
        rest = [claim for claim in claims if claim != text]
        if text == memory.content or not rest:
            forget(memory)
        elif rest == claims:
            return False
        else:
            strike(store, text, [memory])
            describe(memory, ("。" if HAN_CHARACTER.search(rest[0]) else ". ").join(rest))
            memory.save()
            memory.sources.update(quote=memory.content)
            if memory.is_active:
                reindex(store, memory)
    return True


def restore(memory: Memory) -> Memory:
    """Put a faded or replaced memory back in force, in place of any that contradicts it."""
    with changing(memory) as (store, memory):
        if not memory.is_active:
            memory.status, memory.retired_at, memory.superseded_by = (
                Memory.Status.ACTIVE,
                None,
                None,
            )
            memory.strength = max(memory.strength, FIRST_STRENGTH[Memory.Origin.LEARNED])
            memory.strength_at = memory.last_stated_at = timezone.now()
            reindex(store, memory)
    return memory


def reindex(store: Store, memory: Memory) -> None:
    remove_passages(store, Q(memory=memory))
    commit(store, memory.assistant, Draft(memory, passages_of_memory(memory), []))
