"""One ranking over everything that an assistant can recall."""

from memory.models import Memory
from memory.recall import Query, Recalled, recall_memories, recall_passages
from roles.models import Assistant

# A long message can fill several places with its passages.
PASSAGES_PER_RESULT = 3


def search(assistant: Assistant, text: str, limit: int) -> list[Recalled]:
    query = Query.of(text)
    found = [
        *recall_memories(assistant.pk, query, limit),
        *recall_passages(assistant.pk, query, limit * PASSAGES_PER_RESULT),
    ]
    best: dict[str, Recalled] = {}
    for item in sorted(found, key=lambda item: -item.score):
        best.setdefault(item.id, item)
    return list(best.values())[:limit]


def strongest(assistant: Assistant, limit: int) -> list[Recalled]:
    memories = Memory.objects.filter(assistant=assistant).order_by("-strength", "-access_count")
    return [
        Recalled(m.strength, "memory", m.id, m.content, m.created_at, "user", m.role_id, m.strength)
        for m in memories.defer("embedding")[:limit]
    ]
