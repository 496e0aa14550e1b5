"""The only writer of passages, since every change must be counted."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from django.db import transaction
from django.db.models import F, Q

from core.access import get_or_raise
from memory.models import Passage, Store
from roles.errors import AssistantNotFoundError


@contextmanager
def locked(assistant_id: str) -> Iterator[Store]:
    with transaction.atomic():
        stores = Store.objects.select_for_update(no_key=True)
        yield get_or_raise(stores, assistant_id, AssistantNotFoundError)


def add_passages(store: Store, passages: Sequence[Passage]) -> None:
    """Under the lock, an assistant's passages are committed in the order of their ids."""
    for passage in passages:
        passage.assistant_id = store.pk
    if Passage.objects.bulk_create(passages, batch_size=500):
        Store.objects.filter(pk=store.pk).update(additions=F("additions") + 1)


def remove_passages(store: Store, which: Q) -> None:
    if Passage.objects.filter(which, assistant=store.pk).delete()[0]:
        Store.objects.filter(pk=store.pk).update(removals=F("removals") + 1)


def replace_passages(store: Store, changed: Sequence[Passage]) -> None:
    """Other processes notice a passage that comes or goes, but not one that changes."""
    remove_passages(store, Q(pk__in=[passage.pk for passage in changed]))
    for passage in changed:
        passage.pk = None
    add_passages(store, changed)
