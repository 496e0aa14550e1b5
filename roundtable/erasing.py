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
from roundtable.keywords import listed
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


class Redaction:
    """Remembers the sentences that it takes out, since keywords and the summary repeat them."""

    def __init__(self, scrubber: Scrubber) -> None:
        self.scrubber = scrubber
        self.removed: set[str] = set()
        self.kept: set[str] = set()
        self.lost_keywords: set[str] = set()

    def of_text(self, text: str) -> str:
        """A sentence that names someone is about them, and so are those that go on with "she"."""
        sentences, is_about_them = [], False
        for sentence in sentences_of(text):
            folded = fold(sentence).strip()
            goes_on = is_about_them and bool(PRONOUN.search(folded))
            goes_on |= bool(folded) and folded in self.removed
            goes_on |= any(keyword in folded for keyword in self.lost_keywords)
            is_about_them = goes_on or self.scrubber.text(sentence) != sentence
            (self.removed if is_about_them else self.kept).add(folded)
            sentences.append(GAP if is_about_them else sentence)
        return self.scrubber.text("".join(sentences)).strip()

    def of_data(self, value: Any) -> Any:
        if isinstance(value, dict):
            return {key: self.of_data(each) for key, each in value.items()}
        if isinstance(value, list):
            return list(map(self.of_data, value))
        return self.of_text(value) if isinstance(value, str) else value

    def of_keywords(self, keywords: list[str]) -> list[str]:
        self.lost_keywords.update(map(fold, filter(self.is_only_about_them, keywords)))
        return [each for each in keywords if fold(each) not in self.lost_keywords]

    def is_only_about_them(self, keyword: str) -> bool:
        def is_in(sentences: set[str]) -> bool:
            return any(fold(keyword) in sentence for sentence in sentences)

        is_name = self.scrubber.text(keyword) != keyword
        return is_name or (is_in(self.removed) and not is_in(self.kept))


def scrub(table: Roundtable, scrubber: Scrubber) -> None:
    redaction = Redaction(scrubber)
    # Speeches first, since keywords come from them.
    for turn in sorted(table.turns.all(), key=lambda turn: bool(turn.keywords)):
        if turn.keywords:
            turn.keywords = redaction.of_keywords(turn.keywords)
            turn.content = listed(turn.keywords)
        else:
            turn.content = redaction.of_text(turn.content)
        turn.save(update_fields=["content", "keywords"])
    table.topic, table.material_name = map(scrubber.text, (table.topic, table.material_name))
    table.material_name = table.material_name[:100]
    table.keywords = redaction.of_keywords(table.keywords)
    table.findings = redaction.of_data(table.findings)
    # Its worker has the old words in memory, so another carries on from what is stored.
    if table.status == Status.RUNNING:
        table.hand_over(Status.RUNNING)
    table.save()
    transaction.on_commit(lambda: hub.announce(table.pk))
