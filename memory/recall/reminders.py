"""What a model is reminded of: standing preferences, and whatever bears on the message."""

from dataclasses import dataclass

import numpy as np

from memory.models import Passage
from memory.recall import relevance
from memory.recall.modes import BALANCED
from memory.recall.search import Recalled, Search

Trait = Passage.Trait

MAX_STANDING = 10
MAX_NEEDED = 8
MAX_MEMORIES = 6
MAX_PASSAGES = 4


@dataclass(frozen=True)
class Audience:
    role_id: str
    conversation_id: str
    # The conversation's messages from this position on are in the prompt already.
    first_position: int
    # If not, it is reminded of nothing but this conversation.
    is_trusted: bool


def reminders(search: Search, audience: Audience) -> list[Recalled]:
    """The most needed first."""
    index = search.index
    is_here = index.matching("thread", [audience.conversation_id])
    visible = (is_here | search.visible_to(audience.role_id)) if audience.is_trusted else is_here
    is_news = visible & ~(is_here & (index["position"] >= audience.first_position))
    if not is_news.any():
        return []
    scores = search.matches.scores(is_news, BALANCED)
    is_memory, is_standing = index.having(Trait.MEMORY), is_news & index.having(Trait.STANDING)
    memories, turns = is_news & is_memory & ~is_standing, is_news & ~is_memory
    need = relevance.need(search.matches, memories)
    bearing = relevance.bearing(search.matches, memories)
    is_relevant = relevance.relevant_turns(search.query, index, scores.relevance * turns, is_here)
    chosen = [
        search.best(index["time"], is_standing, MAX_STANDING),
        search.best(need, need > 0, MAX_NEEDED),
        search.best(bearing, bearing > 0, MAX_MEMORIES),
        search.best(scores.score, is_relevant, MAX_PASSAGES),
    ]
    found = search.fetch(np.concatenate(chosen), scores.score + need + is_standing)
    distinct: dict[str, Recalled] = {}
    # Memories first, since a turn that says no more than one would only repeat it.
    for item in sorted(found, key=lambda item: not item.is_memory):
        distinct.setdefault(item.content.strip(".!。！"), item)
    return list(distinct.values())
