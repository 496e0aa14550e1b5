"""Ranks memories and passages against a query, by meaning and by shared words."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, Generic, Self, TypeVar

import numpy as np
from django.db.models import Case, F, QuerySet, When
from pgvector import HalfVector
from pgvector.django import MaxInnerProduct

from inference import embeddings
from inference.embeddings import Vector
from inference.text import terms
from memory.models import Memory, Recallable

R = TypeVar("R", bound=Recallable)

KEYWORD_WEIGHT = 0.3
# Below this score, a memory has nothing to do with the message.
RELEVANT = 0.25
MAX_MEMORIES = 6
SPARE_CANDIDATES = 20
MAX_QUERY_TERMS = 200
SMALL_TALK = ("hello", "thanks", "ok", "yes", "I see", "go on", "你好", "谢谢", "好的")


@cache
def small_talk_direction() -> Vector:
    total = np.sum([embeddings.embed(phrase) for phrase in SMALL_TALK], axis=0)
    return total / np.linalg.norm(total)


@dataclass(frozen=True)
class Query:
    text: str
    views: Vector
    vector: Vector
    terms: frozenset[str]

    @classmethod
    def of(cls, text: str) -> Self:
        """All short remarks lie close together, so what they share is taken out of the vector."""
        views, shared = embeddings.views_of(text), small_talk_direction()
        vector = views[0] - (views[0] @ shared) * shared
        return cls(text, views, vector, frozenset(terms(text)[-MAX_QUERY_TERMS:]))


@dataclass(frozen=True)
class Match(Generic[R]):
    item: R
    score: float


def recall(scope: QuerySet[R], query: Query, limit: int) -> list[Match[R]]:
    shares_a_word = Case(When(terms__overlap=list(query.terms), then=KEYWORD_WEIGHT), default=0.0)
    candidates: list[Any] = list(
        scope.filter(embedding_model=embeddings.MODEL_NAME)
        .defer("embedding")
        .annotate(distance=MaxInnerProduct("embedding", HalfVector(query.vector)))
        .order_by(F("distance") - shares_a_word)[: limit + SPARE_CANDIDATES]
    )
    shared = [query.terms.intersection(item.terms) for item in candidates]
    holders = Counter(term for found in shared for term in found)
    matches = [
        Match(item, KEYWORD_WEIGHT * keyword_share(found, holders, query) - item.distance)
        for item, found in zip(candidates, shared, strict=True)
    ]
    return sorted(matches, key=lambda match: -match.score)[:limit]


def keyword_share(found: frozenset[str], holders: Counter[str], query: Query) -> float:
    """From 0 to 1. A word counts for less the more candidates hold it."""
    weight = sum(1 / math.sqrt(holders[term]) for term in found)
    return min(1, weight / math.sqrt(len(query.terms) or 1))


def relevant(scope: QuerySet[R], query: Query, limit: int) -> list[Match[R]]:
    return [match for match in recall(scope, query, limit) if match.score >= RELEVANT]


def relevant_memories(assistant_id: str, query: Query) -> list[Match[Memory]]:
    return relevant(Memory.objects.filter(assistant=assistant_id), query, MAX_MEMORIES)


def familiarity(matches: Sequence[Match[Memory]]) -> dict[str | None, float]:
    """For each role, from 0 to 1, the best that it has learned about the subject."""
    best: dict[str | None, float] = {}
    for match in matches:
        value = min(match.score, 1) * match.item.strength
        best[match.item.role_id] = max(value, best.get(match.item.role_id, 0))
    return best
