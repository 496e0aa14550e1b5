"""Deleting a table, and taking an erased item of its material out of all that was said."""

import re
from collections.abc import Collection
from typing import Any

from django.db import transaction
from django.db.models.signals import pre_delete
from django.dispatch import receiver

from conversations.events.hub import hub
from conversations.materials import Scrubber, ScrubberFor, material_withdrawn
from conversations.models import Conversation
from inference.text import fold
from memory.passages import sentences_of
from roundtable.models import Roundtable, Sequel, Status

GAP = "[…] "
PRONOUN = re.compile(r"\b(?:he|she|him|his|hers?)\b|^\W*(?:they|their)\b|(?<!其)[他她](?!们)")


@receiver(pre_delete, sender=Roundtable)
def lock_for_deletion(instance: Roundtable, **kwargs: Any) -> None:
    """Or its worker could add a turn between the deleting of its turns and of its seats."""
    table_id = instance.pk
    Roundtable.objects.filter(pk=table_id).update(lease="")
    transaction.on_commit(lambda: hub.announce(table_id))


@receiver(material_withdrawn)
def withdraw(source_id: str, item_id: str | None, scrubber_for: ScrubberFor, **kwargs: Any) -> None:
    def withdrawn(held: Collection[str]) -> list[str]:
        return [each for each in held if item_id in (None, each)]

    for table in Roundtable.objects.select_for_update(no_key=True).filter(source_id=source_id):
        if item_ids := withdrawn(table.items):
            table.items = {key: line for key, line in table.items.items() if key not in item_ids}
            scrub(table, scrubber_for(item_ids))
    for sequel in Sequel.objects.filter(source_id=source_id).select_related("conversation"):
        if item_ids := withdrawn(sequel.item_ids):
            scrubber_for(item_ids).chat(sequel.conversation)


def note_sequel(table: Roundtable, conversation: Conversation) -> None:
    if item_ids := list(table.items):
        Sequel.objects.create(
            conversation=conversation, source_id=table.source_id, item_ids=item_ids
        )


def without_mentions(text: str, scrubber: Scrubber) -> str:
    """A sentence that names someone is about them, and so are those that go on with "she"."""
    kept, is_about_them = [], False
    for sentence in sentences_of(text):
        goes_on = is_about_them and bool(PRONOUN.search(fold(sentence)))
        is_about_them = goes_on or scrubber.text(sentence) != sentence
        kept.append(GAP if is_about_them else sentence)
    return scrubber.text("".join(kept)).strip()


def scrub(table: Roundtable, scrubber: Scrubber) -> None:
    def without(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: without(each) for key, each in value.items()}
        if isinstance(value, list):
            return list(map(without, value))
        if not isinstance(value, str) or scrubber.text(value) == value:
            return value
        return without_mentions(value, scrubber)

    def untouched(keywords: list[str]) -> list[str]:
        return [keyword for keyword in keywords if scrubber.text(keyword) == keyword]

    for turn in table.turns.all():
        turn.content, turn.keywords = without(turn.content), untouched(turn.keywords)
        turn.save(update_fields=["content", "keywords"])
    table.topic, table.material_name = map(scrubber.text, (table.topic, table.material_name))
    table.material_name = table.material_name[:100]
    table.keywords, table.findings = untouched(table.keywords), without(table.findings)
    # Its worker has the old words in memory, so another carries on from what is stored.
    if table.status == Status.RUNNING:
        table.hand_over(Status.RUNNING)
    table.save()
    transaction.on_commit(lambda: hub.announce(table.pk))
