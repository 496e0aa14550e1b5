"""Deletes memories, together with the ways in which they could come back."""

from collections.abc import Sequence

from django.db.models import Exists, OuterRef, Q

from memory.mentions import Fact, linked_to, strike_passages
from memory.models import Memory, Source, Store
from memory.signals import everything_forgotten, fact_forgotten
from memory.store import locked, remove_passages


def forget(memory: Memory) -> None:
    with locked(memory.assistant_id) as store:
        if memory.origin == Memory.Origin.NOTICED:
            store.dismissed += memory.subjects
            store.save(update_fields=["dismissed"])
        else:
            strike(store, memory.content, [memory])
        delete(store, Q(pk=memory.pk))


def strike(store: Store, text: str, memories: Sequence[Memory] = ()) -> None:
    """Keep a fact out of recall and of later prompts."""
    fact = Fact(text)
    message_ids = strike_passages(store, fact, memories)
    linked = linked_to(memories)
    fact_forgotten.send(Memory, store=store, fact=fact, linked=linked, message_ids=message_ids)


def delete(store: Store, which: Q) -> int:
    memories = Memory.objects.filter(which, assistant=store.pk)
    remove_passages(store, Q(memory__in=memories))
    return memories.only("pk").delete()[1].get(Memory._meta.label, 0)


def forget_everything(assistant_id: str) -> int:
    """The conversations stay to be read, but nothing in them is recalled or told to a model."""
    with locked(assistant_id) as store:
        remove_passages(store, Q())
        everything_forgotten.send(Memory, store=store)
        return delete(store, Q())


def forget_conversation(assistant_id: str, conversation_id: str) -> None:
    """Call in the transaction that deletes it. What the user saved or pinned stays."""
    sources = Source.objects.filter(conversation_id=conversation_id)
    others = Source.objects.filter(memory=OuterRef("pk")).exclude(conversation_id=conversation_id)
    is_learned = ~Q(origin=Memory.Origin.SAVED) & Q(is_pinned=False)
    with locked(assistant_id) as store:
        only_from_here = Q(pk__in=sources.values("memory")) & ~Q(Exists(others)) & is_learned
        for memory in Memory.objects.filter(only_from_here, origin=Memory.Origin.LEARNED):
            # Replies in other conversations may have repeated it.
            if memory.access_count:
                strike(store, memory.content, [memory])
        delete(store, only_from_here)
        remove_passages(store, Q(message__conversation=conversation_id))
