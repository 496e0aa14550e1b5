"""Finds the sentences that mention a fact, so that it cannot come back through old turns."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

import numpy as np
from django.db.models import Q

from inference.embeddings import Vector, embed
from inference.text import HAN_CHARACTER, fold, terms
from memory.models import Memory, Passage, Source, Store
from memory.passages import reworded, sentences_of
from memory.reading.claims import particulars_of
from memory.recall.loading import index_of, state_of
from memory.signals import fact_withdrawn
from memory.store import add_passages, remove_passages
from memory.terms import code_terms

# The least share of a fact's terms that a sentence must hold.
MOST = 0.6
# The least likeness of a translation, in a turn that is known to concern the fact, and in another.
ALIKE_IF_LINKED, ALIKE = 0.5, 0.7
MAX_CANDIDATES = 500
OF_THE_USER = re.compile(r"\b(?:i|my|me|we|our|you|your)\b|[我你您]")


@dataclass(frozen=True)
class Fact:
    text: str

    @cached_property
    def vector(self) -> Vector:
        return embed(self.text)

    @cached_property
    def terms(self) -> set[str]:
        return set(terms(self.text))

    @cached_property
    def particulars(self) -> set[str]:
        return set(terms(particulars_of(self.text))) or self.terms

    def is_in(self, sentence: str, *, is_linked: bool) -> bool:
        """A linked sentence is from a turn that stated the fact, answered that, or was told it."""
        words = set(terms(sentence))
        has_particulars = bool(words) and share(self.particulars, words) >= MOST
        if has_particulars and is_linked:
            return True
        if has_particulars:
            is_personal = OF_THE_USER.search(fold(sentence))
            is_whole = len(self.terms) > 1 and self.terms <= words
            return is_whole or bool(is_personal and self.is_like(sentence, ALIKE_IF_LINKED))
        is_translation = bool(HAN_CHARACTER.search(sentence)) != bool(
            HAN_CHARACTER.search(self.text)
        )
        return is_translation and self.is_like(sentence, ALIKE_IF_LINKED if is_linked else ALIKE)

    def is_like(self, sentence: str, least: float) -> bool:
        return bool(sentence.strip()) and float(embed(sentence) @ self.vector) >= least

    def struck_from(self, text: str, *, is_linked: bool) -> str:
        return "".join(s for s in sentences_of(text) if not self.is_in(s, is_linked=is_linked))


def share(wanted: set[str], held: set[str]) -> float:
    return len(wanted & held) / (len(wanted) or 1)


def linked_to(memories: Sequence[Memory], prefix: str = "") -> Q:
    """The messages that stated these, the replies to those, and the replies that were told them."""
    sources = list(Source.objects.filter(memory__in=memories).values_list("message", flat=True))
    # Every reply is told the standing ones.
    told = [memory.pk for memory in memories if memory.access_count and not memory.is_standing]
    ways = {"pk__in": sources, "in_reply_to__in": sources, "memory_ids__overlap": told}
    return Q.create([(prefix + way, ids) for way, ids in ways.items() if ids], Q.OR) or Q(pk__in=[])


def strike_passages(
    store: Store, fact: Fact, memories: Sequence[Memory], before: datetime | None = None
) -> set[str]:
    """Take the fact out of recall, and return the ids of the messages that had it."""
    fact_withdrawn.send(Memory, store=store, fact=fact)
    passages = Passage.objects.filter(assistant=store.pk, memory=None).defer("embedding", "terms")
    passages = passages.filter(created_at__lt=before) if before else passages
    known = set(passages.filter(linked_to(memories, "message__")).order_by("-id")[:MAX_CANDIDATES])
    struck, replacements = [], []
    for passage in known.union(passages.filter(pk__in=candidates(store.pk, fact))):
        rest = fact.struck_from(passage.content, is_linked=passage in known)
        if rest != passage.content:
            struck.append(passage)
            replacements += reworded(passage, rest)
    remove_passages(store, Q(pk__in=[passage.pk for passage in struck]))
    add_passages(store, replacements)
    return {passage.message_id for passage in struck if passage.message_id}


def is_mentioned(assistant_id: str, fact: Fact) -> bool:
    turns = Passage.objects.filter(pk__in=candidates(assistant_id, fact), memory=None)
    contents = turns.values_list("content", flat=True)
    return any(fact.struck_from(content, is_linked=False) != content for content in contents)


def candidates(assistant_id: str, fact: Fact) -> list[int]:
    index = index_of(assistant_id, state_of(assistant_id))
    likeness, held = index.likeness(fact.vector), np.zeros(len(index))
    for rows in index.holders(code_terms(fact.particulars)):
        held[rows] += 1 / len(fact.particulars)
    rows = np.flatnonzero((held >= MOST) | (likeness >= ALIKE_IF_LINKED))
    return index["id"][rows[np.argsort(-(likeness + held)[rows])[:MAX_CANDIDATES]]].tolist()
