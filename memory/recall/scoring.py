"""Turns a query's matches into one score for each passage.

Relevance is absolute, and says whether a passage is worth having at all. Scores are relative to
the best match, and add what the passage's surroundings say for it.
"""

import re
from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property

import numpy as np

from inference.embeddings import Vector
from inference.text import fold, terms
from memory.models import Passage
from memory.recall.index import Index, Mask, Rows
from memory.recall.modes import Mode
from memory.recall.network import spread
from memory.recall.query import Query
from memory.terms import code_terms

Trait = Passage.Trait

MAX_TERMS = 32
# Rarity is judged as if every store held so many more passages, which steadies a small one.
PRIOR_PASSAGES = 20
WORDS_IN_RELEVANCE = 0.3
# Under this relevance, a memory has nothing to do with the query.
RELEVANT = 0.25

# What is added to a passage's own match by meaning and by words, each of which is at most 1.
FROM_QUESTION = 0.6
FROM_NEIGHBOUR = 0.1
FROM_WORDS_NEARBY = 1.5
FROM_CONVERSATION = 0.75
IN_PERIOD = 2.5
# People tell of things a little after they happen.
AFTERMATH = timedelta(days=3)
# These count in full only for a passage that matches in some other way.
NAMED_SPEAKER = 1.5
TELLS_WHEN = 1
INFORMATIVE = 0.25
OPENING = 2


@dataclass(frozen=True)
class Scores:
    score: Vector
    relevance: Vector


@dataclass
class Matches:
    """What a query matches directly. This is the slow part, and is the same for every role."""

    index: Index
    query: Query

    @cached_property
    def likeness(self) -> Vector:
        return self.index.likeness(self.query.vector)

    @cached_property
    def named_speakers(self) -> list[str]:
        folded = fold(self.query.text)
        return [name for name in self.index.speakers if is_named(name, folded)]

    @cached_property
    def hits(self) -> list[tuple[Rows, float]]:
        """The holders and the weight, from 0 to 1, of each of the query's rarest terms."""
        # In a message, a speaker's name is mostly the other one's way of addressing them.
        names = set(terms(" ".join(self.named_speakers)))
        names = names if names < set(self.query.terms) else set()
        is_memory = self.index.having(Trait.MEMORY)
        holders = self.index.holders(code_terms(self.query.terms))
        found = (
            rows[is_memory[rows]] if term in names else rows
            for term, rows in zip(self.query.terms, holders, strict=True)
        )
        rarest = sorted(filter(len, found), key=len)[:MAX_TERMS]
        return [(rows, (self.rarity(len(rows)) / self.rarity(1)) ** 1.5) for rows in rarest]

    def rarity(self, holders: int) -> float:
        return np.log((len(self.index) + PRIOR_PASSAGES) / (holders + 0.5))

    @cached_property
    def words(self) -> Vector:
        total = np.zeros(len(self.index), np.float32)
        for rows, weight in self.hits:
            total[rows] += weight
        return total

    @cached_property
    def relevance(self) -> Vector:
        share = np.minimum(1, self.words / np.sqrt(len(self.query.terms) or 1, dtype=np.float32))
        return self.likeness + WORDS_IN_RELEVANCE * share

    @cached_property
    def in_period(self) -> Vector:
        times, weights = self.index["time"], np.zeros(len(self.index), np.float32)
        for start, end in self.query.periods:
            weights[(start.timestamp() <= times) & (times < (end + AFTERMATH).timestamp())] = 0.5
            weights[(start.timestamp() <= times) & (times < end.timestamp())] = 1
        return weights

    def scores(self, visible: Mask, mode: Mode) -> Scores:
        """What is not visible lends nothing to the rest."""
        index, is_memory = self.index, self.index.having(Trait.MEMORY)
        if not visible.any():
            return Scores(np.zeros(len(index)), np.zeros(len(index)))
        direct = self.relevance.clip(0) * visible
        seeds = direct * (is_memory & (direct >= RELEVANT))
        linked = spread(index, seeds, visible, mode)
        answered = index.beside(direct * index.having(Trait.ASKS), -1)
        relevance = np.maximum(np.maximum(direct, linked), answered)
        if self.query.looks_back:
            relevance = np.maximum(relevance, self.in_period == 1)
        best = min(1, relevance.max())

        typical = np.median(self.likeness) * len(index) / (len(index) + PRIOR_PASSAGES)
        own = scaled((self.likeness - typical).clip(0) * visible) + scaled(self.words * visible)
        own = np.maximum(own, linked * own.max() / (direct.max() or 1))
        total = own + self.surroundings(own, visible, mode)
        total += IN_PERIOD * self.in_period * (1 if self.query.looks_back else total.clip(max=1))
        total = (total + self.fit() * total.clip(max=1)) * visible
        return Scores(best * scaled(total), relevance * visible)

    def surroundings(self, own: Vector, visible: Mask, mode: Mode) -> Vector:
        index = self.index
        distances = [distance for distance in index.neighbours if abs(distance) <= mode.reach]
        # A memory answers no question, and must not lose to a message for that.
        asked = own * index.having(Trait.MEMORY) + index.beside(own * index.having(Trait.ASKS), -1)
        total = FROM_QUESTION * asked
        for distance in distances:
            total += FROM_NEIGHBOUR * index.beside(own, distance)
        nearby = np.zeros(len(index) + 1, np.float32)
        for holders, weight in self.hits:
            rows = holders[visible[holders]]
            # A row that is listed twice is added to once.
            nearby[np.concatenate([rows, *(index.neighbours[d][rows] for d in distances)])] += (
                weight
            )
        total += FROM_WORDS_NEARBY * scaled(nearby[:-1])
        if mode.reach:
            best_of_thread = np.zeros_like(own)
            np.maximum.at(best_of_thread, index.threads, own)
            total += FROM_CONVERSATION * best_of_thread[index.threads]
        return total

    def fit(self) -> Vector:
        """People are the authority on themselves, and "when?" is answered with a time."""
        index = self.index
        fit = np.zeros(len(index), np.float32)
        if self.named_speakers:
            is_named = index.matching("speaker", self.named_speakers)
            fit[is_named | index.having(Trait.MEMORY)] += NAMED_SPEAKER
        fit[index.having(Trait.DATED)] += TELLS_WHEN if self.query.asks_when else INFORMATIVE
        fit[index.having(Trait.PERSONAL | Trait.MEMORY)] += INFORMATIVE
        fit[index.having(Trait.ASKS)] -= INFORMATIVE
        # A conversation opens with what it is about.
        fit[index["position"] <= OPENING] += INFORMATIVE
        return fit


def scaled(values: Vector) -> Vector:
    return values / (values.max(initial=0) or 1)


def is_named(speaker: str, folded: str) -> bool:
    """In full, or by a first name."""
    name = re.escape(fold(speaker).split()[0])
    return bool(re.search(rf"(?<![a-z]){name}(?![a-z])", folded))
