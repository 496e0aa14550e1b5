"""Ranks memories and passages against a query, by meaning and by shared words.

The queries are SQL because every message waits for them, and the ORM took longer to build them
than Postgres does to run them.
"""

import json
import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from typing import Any, Self

import numpy as np
from django.db import connection

from inference import embeddings
from inference.embeddings import Vector
from inference.text import terms

KEYWORD_WEIGHT = 0.3
# Below this score, a memory has nothing to do with the message.
RELEVANT = 0.25
MAX_MEMORIES = 6
SPARE_CANDIDATES = 20
MAX_QUERY_TERMS = 200
SMALL_TALK = ("hello", "thanks", "ok", "yes", "I see", "go on", "你好", "谢谢", "好的")

NEAREST = f"""
    SELECT terms, -(embedding <#> %(vector)s::halfvec) AS likeness, {{columns}}
    FROM {{source}} AND assistant_id = %(assistant)s AND embedding_model = %(model)s
    ORDER BY (embedding <#> %(vector)s::halfvec)
        - CASE WHEN terms && %(terms)s::text[] THEN {KEYWORD_WEIGHT} ELSE 0 END
    LIMIT %(limit)s
"""
MEMORIES = NEAREST.format(
    columns="'memory', id, content, created_at, 'user', role_id, strength",
    source="memory_memory WHERE true",
)
PASSAGES = NEAREST.format(
    columns="'message', message_id, content, created_at, sender, role_id, 1",
    source="""memory_passage WHERE (%(conversation)s::text IS NULL
        OR (conversation_id = %(conversation)s AND position < %(before)s))""",
)


@cache
def small_talk_direction() -> Vector:
    total = np.sum([embeddings.embed(phrase) for phrase in SMALL_TALK], axis=0)
    return total / np.linalg.norm(total)


@dataclass(frozen=True)
class Query:
    text: str
    views: Vector
    vector_literal: str
    terms: frozenset[str]

    @classmethod
    def of(cls, text: str) -> Self:
        """All short remarks lie close together, so what they share is taken out of the vector."""
        views, shared = embeddings.views_of(text), small_talk_direction()
        vector = views[0] - (views[0] @ shared) * shared
        literal = json.dumps(vector.astype(float).round(4).tolist())
        return cls(text, views, literal, frozenset(terms(text)[-MAX_QUERY_TERMS:]))


@dataclass(frozen=True)
class Recalled:
    score: float
    kind: str
    # A memory's, or that of the message which a passage is from.
    id: str
    content: str
    created_at: datetime
    sender: str
    role_id: str | None
    strength: float


def recall_memories(assistant_id: str, query: Query, limit: int) -> list[Recalled]:
    return ranked(MEMORIES, query, limit, assistant=assistant_id)


def recall_passages(
    assistant_id: str, query: Query, limit: int, conversation_id: str | None = None, before: int = 0
) -> list[Recalled]:
    """From every conversation, or from the messages of one that come before a position."""
    scope = {"assistant": assistant_id, "conversation": conversation_id, "before": before}
    return ranked(PASSAGES, query, limit, **scope)


def ranked(sql: str, query: Query, limit: int, **scope: Any) -> list[Recalled]:
    values = {"vector": query.vector_literal, "terms": list(query.terms), **scope}
    with connection.cursor() as cursor:
        cursor.execute(
            sql, values | {"model": embeddings.MODEL_NAME, "limit": limit + SPARE_CANDIDATES}
        )
        rows = cursor.fetchall()
    holders = Counter(term for row in rows for term in query.terms.intersection(row[0]))
    found = [
        Recalled(likeness + KEYWORD_WEIGHT * keyword_share(own_terms, holders, query), *fields)
        for own_terms, likeness, *fields in rows
    ]
    return sorted(found, key=lambda item: -item.score)[:limit]


def keyword_share(own_terms: list[str], holders: Counter[str], query: Query) -> float:
    """From 0 to 1. A word counts for less the more candidates hold it."""
    weight = sum(1 / math.sqrt(holders[term]) for term in query.terms.intersection(own_terms))
    return min(1, weight / math.sqrt(len(query.terms) or 1))


def relevant(found: Sequence[Recalled]) -> list[Recalled]:
    return [item for item in found if item.score >= RELEVANT]


def relevant_memories(assistant_id: str, query: Query) -> list[Recalled]:
    return relevant(recall_memories(assistant_id, query, MAX_MEMORIES))


def familiarity(memories: Sequence[Recalled]) -> dict[str | None, float]:
    """For each role, from 0 to 1, the best that it has learned about the subject."""
    best: dict[str | None, float] = {}
    for memory in memories:
        value = min(memory.score, 1) * memory.strength
        best[memory.role_id] = max(value, best.get(memory.role_id, 0))
    return best
