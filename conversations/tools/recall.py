from functools import partial

from conversations.tools.base import Json, Tool, takes, text
from conversations.turns.prompting import line_of
from conversations.turns.turn import Turn
from core.db import in_thread
from memory.recall import search
from memory.recall.scoring import RELEVANT

LIMIT = 6


def recall_tool(turn: Turn) -> Tool:
    """Bound to the turn's own assistant and role: no argument can reach another's memory."""
    return Tool(
        "recall",
        "Searches what you remember about the user, and earlier conversations.",
        takes("query", query=text("What to look for") | {"maxLength": 1000}),
        partial(recall, turn),
        # A copy would outlive a memory that the user deletes.
        keeps_result=False,
    )


async def recall(turn: Turn, arguments: Json) -> list[str]:
    assistant, query = turn.conversation.assistant, arguments["query"]
    found = await in_thread(search.recall, assistant, query, LIMIT, role_id=turn.role.pk)
    found = [item for item in found if item.score >= RELEVANT]
    turn.note_memories(item.id for item in found if item.is_memory)
    return list(map(line_of, found))
