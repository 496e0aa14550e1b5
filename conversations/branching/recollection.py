"""Keeps recall to the branch in view. Nothing is deleted, so forgetting still reaches it all."""

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from conversations.models import Message
from memory.editing import reindex
from memory.fading import WEAKEST
from memory.models import Memory, Passage, Source, Store
from memory.store import remove_passages, replace_passages

Status, CONFINED = Memory.Status, Passage.Trait.CONFINED

# A passage that is confined to one of these, which no conversation is called, is never recalled.
# The second is for those that were confined before.
ASIDE, ASIDE_AND_CONFINED = "aside", "aside and confined"


def withhold(store: Store, messages: QuerySet[Message]) -> None:
    """For messages that have just been set aside."""
    passages = passages_of(messages)
    for passage in passages:
        passage.conversation_id = ASIDE_AND_CONFINED if passage.traits & CONFINED else ASIDE
        passage.traits |= CONFINED
    replace_passages(store, passages)
    suspend(store, learned_from(messages).filter(unsupported(), status=Status.ACTIVE))


def readmit(store: Store, conversation_id: str, messages: QuerySet[Message]) -> None:
    """For messages that are in view again."""
    passages = passages_of(messages)
    for passage in passages:
        if passage.conversation_id == ASIDE:
            passage.traits &= ~CONFINED
        passage.conversation_id = conversation_id
    replace_passages(store, passages)
    # One that is weaker has faded by itself.
    suspended = learned_from(messages).filter(status=Status.FADED, strength__gte=WEAKEST)
    for memory in suspended.order_by("last_stated_at"):
        reinstate(store, memory)


def passages_of(messages: QuerySet[Message]) -> list[Passage]:
    return list(Passage.objects.filter(message__in=messages).order_by("id"))


def learned_from(messages: QuerySet[Message]) -> QuerySet[Memory]:
    return Memory.objects.filter(
        pk__in=Source.objects.filter(message__in=messages).values("memory")
    )


def unsupported() -> Q:
    """The user did not save or pin it, and all that it came from is set aside."""
    sources = Source.objects.filter(memory=OuterRef("pk"))
    in_view = sources.filter(message__branch=Message.IN_VIEW)
    is_learned = ~Q(origin=Memory.Origin.SAVED) & Q(is_pinned=False)
    return is_learned & Q(Exists(sources), ~Exists(in_view))


def suspend(store: Store, memories: QuerySet[Memory]) -> None:
    """They fade, and whatever they had replaced holds again."""
    if not (ids := list(memories.values_list("pk", flat=True))):
        return
    remove_passages(store, Q(memory__in=ids))
    Memory.objects.filter(pk__in=ids).update(
        status=Status.FADED, retired_at=timezone.now(), superseded_by=None
    )
    replaced = Memory.objects.filter(superseded_by__in=ids)
    suspend(store, replaced.filter(unsupported()))
    for memory in replaced.order_by("last_stated_at"):
        reinstate(store, memory)


def reinstate(store: Store, memory: Memory) -> None:
    """It keeps its date, so anything later that contradicts it still wins."""
    memory.status, memory.retired_at, memory.superseded_by = Status.ACTIVE, None, None
    reindex(store, memory)
