"""Adds a memory: as a new one, to strengthen its duplicate, or in place of what it contradicts."""

from dataclasses import dataclass
from hashlib import blake2b
from typing import Any, Self

from django.db.models import Q
from django.utils import timezone

from memory.access import hidden_roles
from memory.errors import EmptyMemoryError, MemoryTooLongError
from memory.mentions import Fact, strike_passages
from memory.models import MAX_MEMORY_LENGTH, Memory, Passage, Source, Store
from memory.passages import Utterance, passages_of_memory
from memory.reading.claims import Relation, compare, is_standing, subjects_of
from memory.reading.statements import type_of
from memory.store import add_passages, locked, remove_passages
from memory.terms import keywords_of
from roles.models import Assistant

Origin, Status = Memory.Origin, Memory.Status

FIRST_STRENGTH: dict[str, float] = {Origin.SAVED: 0.8, Origin.LEARNED: 0.6, Origin.NOTICED: 0.4}
# Of what is left to gain.
REPETITION_GAIN = 0.3
MAX_PEERS = 20


@dataclass(frozen=True)
class Draft:
    """A memory made ready to store. That is the slow part, and needs no lock."""

    memory: Memory
    passages: list[Passage]
    sources: list[Source]

    @classmethod
    def of(cls, assistant_id: str, content: str, origin: str = Origin.SAVED, **given: Any) -> Self:
        defaults = {"is_pinned": origin == Origin.SAVED, "strength": FIRST_STRENGTH[origin]}
        chosen = {name: value for name, value in given.items() if value is not None}
        memory = Memory(assistant_id=assistant_id, origin=origin, **defaults | chosen)
        describe(memory, content)
        return cls(memory, passages_of_memory(memory), [])

    @classmethod
    def heard(
        cls, assistant_id: str, content: str, said: Utterance, quote: str, **given: Any
    ) -> Self:
        given |= {"created_at": said.created_at, "last_stated_at": said.created_at}
        draft = cls.of(assistant_id, content, role_id=said.role_id, **given)
        draft.cite(said, quote)
        return draft

    def cite(self, said: Utterance | Passage, quote: str) -> None:
        place = {"message_id": said.message_id, "conversation_id": said.conversation_id}
        self.sources.append(Source(quote=quote, created_at=said.created_at, **place))


def describe(memory: Memory, content: str) -> None:
    content = content.strip()
    if len(content) > MAX_MEMORY_LENGTH:
        raise MemoryTooLongError(limit=MAX_MEMORY_LENGTH)
    if not any(map(str.isalnum, content)):
        raise EmptyMemoryError
    memory.content = content
    memory.type = memory.type or type_of(content)
    memory.keywords = keywords_of(content)
    memory.subjects = [digest(memory.assistant_id, subject) for subject in subjects_of(content)]
    memory.is_standing = memory.origin != Origin.NOTICED and is_standing(content)


def digest(assistant_id: str, subject: str) -> int:
    hashed = blake2b(f"{assistant_id} {subject}".encode(), digest_size=8)
    return int.from_bytes(hashed.digest(), signed=True)


def remember(assistant: Assistant, content: str, **given: Any) -> Memory:
    """Save what the user asks to, as they said it. A `type` or `role_id` may be given."""
    draft = Draft.of(assistant.pk, content, **given)
    with locked(assistant.pk) as store:
        return commit(store, assistant, draft)


def commit(store: Store, assistant: Assistant, draft: Draft) -> Memory:
    """Return the memory that holds the draft's content from now on."""
    memory = draft.memory
    related = [
        (old, compare(memory.content, old.content)) for old in peers(store, assistant, memory)
    ]
    twin = next((old for old, found in related if found.relation == Relation.SAME), None)
    # What a private role hears must not show in what the others know.
    is_private = memory.role_id in hidden_roles(assistant, None, store.sealed_role_ids)
    contradicted = [
        (old, found.surviving)
        for old, found in related
        if found.relation == Relation.SUPERSEDES and old.is_active
        if not is_private or old.role_id == memory.role_id
    ]
    if newer := [old for old, _ in contradicted if old.last_stated_at > memory.last_stated_at]:
        # An imported or restored statement can be older than the one that contradicts it.
        memory.save()
        cite(memory, draft.sources)
        supersede(store, memory, newer[0])
        return memory
    if twin and memory._state.adding:
        memory = strengthen(store, twin, memory)
    else:
        memory.save()
        add_passages(store, draft.passages)
    cite(memory, draft.sources)
    for old, surviving in contradicted:
        supersede(store, old, memory)
        for content in surviving:
            commit(store, assistant, remainder(old, content))
    return memory


def peers(store: Store, assistant: Assistant, memory: Memory) -> list[Memory]:
    """The memories that it could repeat or contradict: its likeliest twins, then the latest."""
    hidden = hidden_roles(assistant, memory.role_id, store.sealed_role_ids)
    alike = Memory.objects.filter(subjects__overlap=memory.subjects).exclude(
        Q(pk=memory.pk) | Q(status=Status.SUPERSEDED) | Q(role__in=hidden)
    )
    is_twin = Q(subjects__contains=memory.subjects)
    nearest = alike.alias(is_twin=is_twin).order_by("-is_twin", "-last_stated_at")[:MAX_PEERS]
    # Checked here, since in the query it could lure Postgres away from the index of subjects.
    return [other for other in nearest if other.assistant_id == assistant.pk]


def cite(memory: Memory, sources: list[Source]) -> None:
    for source in sources:
        source.memory = memory
    Source.objects.bulk_create(sources, ignore_conflicts=True)


def strengthen(store: Store, memory: Memory, repetition: Memory) -> Memory:
    if not memory.is_active:
        memory.status, memory.retired_at = Status.ACTIVE, None
        add_passages(store, passages_of_memory(memory))
    gained = memory.strength + REPETITION_GAIN * (1 - memory.strength)
    memory.strength, memory.strength_at = max(gained, repetition.strength), timezone.now()
    memory.last_stated_at = max(memory.last_stated_at, repetition.last_stated_at)
    if repetition.origin == Origin.SAVED:
        memory.origin, memory.is_pinned = Origin.SAVED, True
    memory.save()
    return memory


def supersede(store: Store, old: Memory, new: Memory) -> None:
    old.status, old.superseded_by, old.retired_at = Status.SUPERSEDED, new, timezone.now()
    old.save(update_fields=["status", "superseded_by", "retired_at"])
    Store.objects.filter(pk=store.pk).update(last_superseded_at=old.retired_at)
    remove_passages(store, Q(memory=old))
    strike_passages(store, Fact(old.content), [old], before=new.last_stated_at)


def remainder(old: Memory, content: str) -> Draft:
    kept = ("origin", "role_id", "is_pinned", "strength", "created_at", "last_stated_at")
    draft = Draft.of(old.assistant_id, content, **{name: getattr(old, name) for name in kept})
    copied = old.sources.values("message_id", "conversation_id", "quote", "created_at")
    draft.sources.extend(Source(**fields) for fields in copied)
    return draft
