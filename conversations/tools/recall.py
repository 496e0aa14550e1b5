from functools import partial

from conversations.tools.base import Json, Tool, takes, text
from conversations.turns.turn import Turn
from core.db import in_thread
from memory.recall import relevant
from memory.search import search

LIMIT = 6


def recall_tool(turn: Turn) -> Tool:
    """Bound to the turn's own assistant: no argument can reach another's memory."""
    return Tool(
        "recall",
        "Searches what the user has asked you to remember, and earlier conversations.",
        takes("query", query=text("What to look for") | {"maxLength": 1000}),
        partial(recall, turn),
        # A copy would outlive a memory that the user deletes.
        keeps_result=False,
    )


async def recall(turn: Turn, arguments: Json) -> list[str]:
    assistant = turn.conversation.assistant
    found = relevant(await in_thread(search, assistant, arguments["query"], LIMIT))
    turn.note_memories(item.id for item in found if item.kind == "memory")
    return [item.content for item in found]
