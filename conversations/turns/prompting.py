"""Builds a turn's prompt: the role, the history that fits, and last of all what was recalled.

In that order, the start of the prompt stays the same from turn to turn, and the model server
can reuse its work on it.
"""

from collections.abc import Sequence
from operator import attrgetter

from conversations.models import Message
from conversations.turns.history import recent_history
from conversations.turns.turn import Turn
from inference.prompts import PromptMessage, alternating, estimate_tokens
from memory.recall import Recalled, recall_passages, relevant
from roles.prompts import system_prompt

MAX_PASSAGES = 4
# Of the prompt's budget, for memories and for passages each.
RECALL_SHARE = 1 / 6
MAX_RECALL_TOKENS = 1500
SPEAKERS: dict[str, str] = {Message.Sender.USER: "I said", Message.Sender.ASSISTANT: "You said"}


def build_prompt(turn: Turn, budget: int) -> list[PromptMessage]:
    conversation, message = turn.conversation, turn.message
    instructions = system_prompt(turn.role)
    allowance = min(int(budget * RECALL_SHARE), MAX_RECALL_TOKENS)
    room = budget - estimate_tokens(instructions) - estimate_tokens(message.content) - 2 * allowance
    recent, first_position = recent_history(message, room)

    memories = within(allowance, turn.memories)
    turn.note_memories(memory.id for memory in memories)
    passages = []
    if first_position > 1:
        left_behind = recall_passages(
            conversation.assistant_id, turn.query, MAX_PASSAGES, conversation.pk, first_position
        )
        passages = within(allowance, relevant(left_behind))

    request = "\n\n".join([*recollections(memories, passages), message.content])
    return [
        {"role": "system", "content": instructions},
        *alternating([*recent, {"role": "user", "content": request}]),
    ]


def within(allowance: int, best_first: Sequence[Recalled]) -> list[Recalled]:
    """As many as fit, oldest first, so that the later of two that disagree is read last."""
    kept = []
    for item in best_first:
        if (size := estimate_tokens(item.content)) <= allowance:
            kept.append(item)
            allowance -= size
    return sorted(kept, key=attrgetter("created_at"))


def recollections(memories: Sequence[Recalled], passages: Sequence[Recalled]) -> list[str]:
    """In the user's voice, because that is the voice they were stored in."""
    sections = {
        "From earlier in this conversation:": [
            f"{SPEAKERS[passage.sender]}: {passage.content}" for passage in passages
        ],
        "As I told you before:": [memory.content for memory in memories],
    }
    return ["\n- ".join([heading, *lines]) for heading, lines in sections.items() if lines]
