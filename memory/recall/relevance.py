"""Whether a passage deserves a place in a prompt, which is a higher bar than in a search."""

import numpy as np

from inference.embeddings import Vector
from memory.models import Passage
from memory.recall.index import Index, Mask
from memory.recall.query import Query
from memory.recall.scoring import RELEVANT, Matches

# What a memory must reach for a request that concerns the user, and for one about the world.
FOR_PERSONAL, FOR_GENERAL = 0.33, 0.48
# One shared word counts for nothing at the first likeness, and in full from the second.
WORD_COUNTS_BETWEEN = (0.2, 0.35)
# The share of the best likeness that another must have, unless it is sure by itself.
NEAR_BEST, SURE = 0.75, 0.55
# Among thousands of old turns, some always resemble the message a little.
RELEVANT_ELSEWHERE = 0.5


def bearing(matches: Matches, memories: Mask) -> Vector:
    """How much each memory has to do with the message, and nought if too little."""
    query, values = matches.query, np.zeros(len(memories), np.float32)
    if query.has_subject:
        values = direct_relevance(matches) * memories
    best = matches.likeness[memories].max(initial=0)
    values[values < np.clip(NEAR_BEST * best, floor_for(query), SURE)] = 0
    return values + (memories & (matches.in_period == 1)) if query.looks_back else values


def floor_for(query: Query) -> float:
    if query.asks_of_self:
        return RELEVANT
    return FOR_PERSONAL if query.is_personal else FOR_GENERAL


def direct_relevance(matches: Matches) -> Vector:
    """A prime number is no phone number, so one word cannot carry what is unlike in meaning."""
    shared = np.zeros(len(matches.index), np.int8)
    for rows, _weight in matches.hits:
        shared[rows] += 1
    is_chance = shared < min(2, len(matches.query.terms))
    least, full = WORD_COUNTS_BETWEEN
    doubt = is_chance * ((full - matches.likeness) / (full - least)).clip(0, 1)
    return matches.relevance - doubt * (matches.relevance - matches.likeness)


def need(matches: Matches, memories: Mask) -> Vector:
    """How typical each memory is of a kind that the message needs, and nought if of none."""
    values = np.zeros(len(memories), np.float32)
    if kinds := list(matches.query.needs):
        centres = np.array([kind.centre for kind in kinds]).T
        likeness = np.concatenate([block @ centres for block in matches.index.vectors(memories)])
        is_of_kind = likeness >= [kind.least_likeness for kind in kinds]
        values[memories] = (likeness * is_of_kind).max(axis=1)
    return values


def relevant_turns(query: Query, index: Index, relevance: Vector, is_here: Mask) -> Mask:
    is_relevant = relevance >= np.where(is_here, RELEVANT, RELEVANT_ELSEWHERE)
    if query.looks_back:
        return is_relevant & (is_here | bool(query.has_subject or query.periods))
    tells_something = ~index.having(Passage.Trait.ONLY_ASKS)
    return is_relevant & (is_here | (tells_something & query.has_subject))
