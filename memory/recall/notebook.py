"""Recall over talk that is no part of anyone's memory, and is kept only in this object."""

import re
import threading
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from inference.embeddings import Vector
from inference.text import fold
from memory.models import Passage
from memory.passages import Utterance, passages_of_message, sentences_of
from memory.recall.index import Index
from memory.recall.query import Query
from memory.recall.scoring import Matches

CANDIDATES = 400
# What a passage loses for its likeness to one that is already chosen.
REPETITION = 0.5
# Such a sentence means little without the one before.
SHORT_BYTES = 30
GOES_ON = re.compile(r"\s*(?:(?:it|its|this|that|they|their|he|she|these|those)\b|[它这那他她])")


class Notebook:
    def __init__(self) -> None:
        self.index = Index()
        self.passages: list[Passage] = []
        self.noted: set[int] = set()
        self.lock = threading.Lock()

    def note(self, said: Utterance) -> None:
        """Once for each position, from any thread."""
        with self.lock:
            if said.position in self.noted:
                return
            pieces = (replace(said, content=piece) for piece in points_of(said.content))
            if passages := [each for piece in pieces for each in passages_of_message(piece)]:
                for number, passage in enumerate(passages, len(self.passages)):
                    passage.pk = number
                origin = ("", "", said.speaker, said.created_at.timestamp(), said.position)
                rows = [(each.pk, *origin, each.traits, each.terms) for each in passages]
                added = Index.of(rows, np.array([each.embedding for each in passages]))
                self.passages += passages
                self.index = Index.joining([self.index, added])
            self.noted.add(said.position)

    def recall(self, query: Query, before: int, limit: int) -> list[Passage]:
        """Best first, of what was said before a position."""
        index = self.index
        relevance = Matches(index, query).relevance * (index["position"] < before)
        is_candidate = np.zeros(len(index), bool)
        is_candidate[np.argsort(-relevance)[:CANDIDATES]] = True
        is_candidate &= relevance > 0
        if not is_candidate.any():
            return []
        rows, vectors = np.flatnonzero(is_candidate), np.vstack(list(index.vectors(is_candidate)))
        return [self.passages[rows[each]] for each in varied(relevance[rows], vectors, limit)]


def varied(relevance: Vector, vectors: Vector, limit: int) -> Iterator[int]:
    """A debate repeats itself, and one point made ten times must not crowd out nine others."""
    left, overlap = relevance.copy(), np.zeros(len(relevance))
    for _ in range(min(limit, len(relevance))):
        yield (best := int((left - REPETITION * overlap).argmax()))
        left[best] = -np.inf
        overlap = np.maximum(overlap, vectors @ vectors[best])


def points_of(text: str) -> list[str]:
    """A speech makes several points, and a vector of the whole would blur them all."""
    points: list[str] = []
    for sentence in filter(str.strip, sentences_of(text)):
        if points and (len(sentence.encode()) < SHORT_BYTES or GOES_ON.match(fold(sentence))):
            points[-1] += sentence
        else:
            points.append(sentence)
    return points
