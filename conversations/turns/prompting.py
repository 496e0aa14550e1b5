"""Builds a turn's prompt: the role, the history that fits, and last of all what was recalled.

In that order, the start of the prompt stays the same from turn to turn, and the model server
can reuse its work on it.
"""

from collections.abc import Sequence
from typing import TypeVar

from django.db.models import F

from conversations.models import Message
from conversations.turns.history import recent_history
from conversations.turns.turn import Turn
from inference.prompts import PromptMessage, alternating, estimate_tokens
from memory.models import Memory, Passage, Recallable
from memory.recall import Match, relevant
from roles.prompts import system_prompt

R = TypeVar("R", bound=Recallable)

MAX_PASSAGES = 4
# Of the prompt's budget, for each of the two.
RECALL_SHARE = 1 / 6
MAX_RECALL_TOKENS = 1500


def build_prompt(turn: Turn, budget: int) -> list[PromptMessage]:
    conversation, message = turn.conversation, turn.message
    instructions = system_prompt(turn.role)
    allowance = min(int(budget * RECALL_SHARE), MAX_RECALL_TOKENS)
    room = budget - estimate_tokens(instructions) - estimate_tokens(message.content) - 2 * allowance
    recent, first_position = recent_history(message, room)

    memories = within(allowance, turn.memories)
    turn.note_memories(memory.pk for memory in memories)
    passages = []
    if first_position > 1:
        left_out = Passage.objects.filter(
            message__conversation=conversation, message__position__lt=first_position
        ).annotate(sender=F("message__sender"))
        passages = within(allowance, relevant(left_out, turn.query, MAX_PASSAGES))

    request = "\n\n".join([*recollections(memories, passages), message.content])
    return [
        {"role": "system", "content": instructions},
        *alternating([*recent, {"role": "user", "content": request}]),
    ]


def within(allowance: int, matches: Sequence[Match[R]]) -> list[R]:
    kept = []
    for item in (match.item for match in matches):
        if (size := estimate_tokens(item.content)) <= allowance:
            kept.append(item)
            allowance -= size
    return kept


def recollections(memories: Sequence[Memory], passages: Sequence[Passage]) -> list[str]:
    """In the user's voice, because that is the voice they were stored in."""
    speakers = {Message.Sender.USER: "I said", Message.Sender.ASSISTANT: "You said"}
    sections = {
        "From earlier in this conversation:": [
            f"{speakers[passage.sender]}: {passage.content}"  # type: ignore[attr-defined]
            for passage in sorted(passages, key=lambda passage: passage.pk)
        ],
        "Earlier I asked you to remember:": [
            memory.content for memory in sorted(memories, key=lambda memory: memory.created_at)
        ],
    }
    return ["\n- ".join([heading, *lines]) for heading, lines in sections.items() if lines]
