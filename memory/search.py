"""One ranking over everything that an assistant can recall."""

from dataclasses import dataclass

from memory.models import Memory, Passage
from memory.recall import Query, recall
from roles.models import Assistant

# A long message can fill several places with its passages.
PASSAGES_PER_RESULT = 3


@dataclass(frozen=True)
class Recalled:
    kind: str
    id: str
    content: str
    score: float


def search(assistant: Assistant, text: str | None, limit: int) -> list[Recalled]:
    """Without a query, the strongest and most used memories."""
    memories = Memory.objects.filter(assistant=assistant)
    if text is None:
        strongest = memories.defer("embedding").order_by("-strength", "-access_count")[:limit]
        return [Recalled("memory", m.id, m.content, m.strength) for m in strongest]
    query = Query.of(text)
    passages = Passage.objects.filter(assistant=assistant)
    found = [
        Recalled("memory", match.item.id, match.item.content, match.score)
        for match in recall(memories, query, limit)
    ] + [
        Recalled("message", match.item.message_id, match.item.content, match.score)
        for match in recall(passages, query, limit * PASSAGES_PER_RESULT)
    ]
    best: dict[str, Recalled] = {}
    for item in sorted(found, key=lambda item: -item.score):
        best.setdefault(item.id, item)
    return list(best.values())[:limit]
