"""A query against one assistant's store. The index ranks, and Postgres has the last word."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property

import numpy as np

from core.db import rows_of
from inference.embeddings import Vector
from memory.access import hidden_roles
from memory.models import Passage
from memory.recall.index import Index, Mask, Rows
from memory.recall.loading import index_of, state_of
from memory.recall.modes import BALANCED, Mode
from memory.recall.network import centrality
from memory.recall.query import Query
from memory.recall.scoring import RELEVANT, Matches
from roles.models import Assistant

Trait = Passage.Trait

# A long message can fill several places with its passages.
PASSAGES_PER_RESULT = 3
# Strength only breaks ties.
STRENGTH_WEIGHT = 0.005
FAMILIAR_MEMORIES = 6

CONTENTS = """
    SELECT passage.id, coalesce(memory_id, message_id), coalesce(memory.content, passage.content),
        coalesce(last_stated_at, passage.created_at), traits, speaker, passage.role_id,
        conversation_id, coalesce(strength, 1)
    FROM memory_passage passage LEFT JOIN memory_memory memory ON memory.id = memory_id
    WHERE passage.id = ANY(%s)
"""


@dataclass(frozen=True)
class Recalled:
    # A memory's, or that of the message which a passage is from.
    id: str
    content: str
    created_at: datetime
    traits: int
    speaker: str
    role_id: str
    conversation_id: str
    strength: float
    score: float = 0

    @property
    def is_memory(self) -> bool:
        return bool(self.traits & Trait.MEMORY)

    @property
    def kind(self) -> str:
        return "memory" if self.is_memory else "message"


class Shelf:
    """An assistant's store as it is now."""

    def __init__(self, assistant: Assistant) -> None:
        self.assistant = assistant
        self.state = state_of(assistant.pk)
        self.index: Index = index_of(assistant.pk, self.state)

    def visible_to(self, role_id: str | None) -> Mask:
        hidden = hidden_roles(self.assistant, role_id, self.state.sealed_role_ids)
        return ~(self.index.having(Trait.CONFINED) | self.index.matching("role", hidden))

    def best(self, scores: Vector, among: Mask, limit: int) -> Rows:
        rows = np.flatnonzero(among)
        if len(rows) > limit:
            rows = rows[np.argpartition(-scores[rows], limit)[:limit]]
        return rows

    def fetch(self, rows: Rows, scores: Vector) -> list[Recalled]:
        """Best first, and the best passage only of each memory or message."""
        score_of = dict(zip(self.index["id"][rows].tolist(), scores[rows].tolist(), strict=True))
        found = [
            replace(item, score=score_of[pk] * (1 - STRENGTH_WEIGHT * (1 - item.strength)))
            for pk, *fields in (rows_of(CONTENTS, list(score_of)) if score_of else [])
            for item in [Recalled(*fields)]
        ]
        best: dict[str, Recalled] = {}
        for item in sorted(found, key=lambda item: (item.score, item.created_at), reverse=True):
            best.setdefault(item.id, item)
        return list(best.values())

    def top(self, scores: Vector, among: Mask, limit: int) -> list[Recalled]:
        return self.fetch(self.best(scores, among, limit * PASSAGES_PER_RESULT), scores)[:limit]

    def hubs(self, visible: Mask, limit: int) -> list[Recalled]:
        memories = visible & self.index.having(Trait.MEMORY)
        return self.top((1 + centrality(self.index, memories)) / 2, memories, limit)


class Search(Shelf):
    def __init__(self, assistant: Assistant, query: Query | Callable[[], Query]) -> None:
        super().__init__(assistant)
        self.query = query() if callable(query) else query
        self.matches = Matches(self.index, self.query)

    def results(self, visible: Mask, limit: int, mode: Mode = BALANCED) -> list[Recalled]:
        scores = self.matches.scores(visible, mode).score
        return self.top(scores, scores >= mode.floor, limit)

    @cached_property
    def familiarity(self) -> dict[str | None, float]:
        """For each role, from 0 to 1, the best that it has learned about the subject."""
        relevance = self.matches.relevance.clip(max=1)
        relevant = self.index.having(Trait.MEMORY) & (relevance >= RELEVANT)
        memories = self.fetch(self.best(relevance, relevant, FAMILIAR_MEMORIES), relevance)
        values = sorted((memory.score * memory.strength, memory.role_id) for memory in memories)
        return {role_id: value for value, role_id in values}


def recall(
    assistant: Assistant,
    text: str | None,
    limit: int,
    mode: Mode = BALANCED,
    role_id: str | None = None,
) -> Sequence[Recalled]:
    """What a role can recall. With no text, the memories at the hubs of the keyword network."""
    if not text:
        shelf = Shelf(assistant)
        return shelf.hubs(shelf.visible_to(role_id), limit)
    search = Search(assistant, Query.of(text))
    return search.results(search.visible_to(role_id), limit, mode)
