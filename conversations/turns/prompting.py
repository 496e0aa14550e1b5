"""Builds a turn's prompt: the role, the history that fits, and last of all what was recalled.

In that order, the start of the prompt stays the same from turn to turn, and the model server
can reuse its work on it.
"""

from collections.abc import Sequence
from dataclasses import replace
from operator import attrgetter

from django.utils import timezone

from conversations.attachments.prompting import enclosures_for
from conversations.turns.consulting import quotations
from conversations.turns.history import recent_history
from conversations.turns.turn import Turn
from inference.prompts import (
    PromptMessage,
    alternating,
    estimate_tokens,
    prompt_tokens,
    user_message,
)
from memory.models import Passage
from memory.recall.reminders import Audience, reminders
from memory.recall.search import Recalled
from roles.prompts import system_prompt

Trait = Passage.Trait

# Of the prompt's budget.
RECALL_SHARE = 1 / 3
MAX_RECALL_TOKENS = 2000
HEADING_TOKENS = 50


def build_prompt(turn: Turn, budget: int) -> list[PromptMessage]:
    message = turn.message
    added = turn.brief.instructions if turn.brief else []
    instructions = "\n\n".join([system_prompt(turn.role), today(), *added])
    allowance = min(int(budget * RECALL_SHARE), MAX_RECALL_TOKENS)
    room = budget - estimate_tokens(instructions) - estimate_tokens(message.content) - allowance
    enclosed = enclosures_for(turn, room)
    if turn.brief:
        # Earlier pictures come with the client's history.
        newest = len(message.attachments)
        enclosed = replace(enclosed, image_urls=enclosed.image_urls[-newest:] if newest else [])
    recent, first_position = history_of(turn, room - enclosed.tokens)

    audience = Audience(turn.role.pk, message.conversation_id, first_position, turn.shares_memory)
    recalled = within(allowance - HEADING_TOKENS, reminders(turn.search, audience))
    turn.note_memories(item.id for item in recalled if item.is_memory)

    own = recollections(recalled)
    quoted = quotations(turn.quotes, allowance - sum(map(estimate_tokens, own)))
    request = "\n\n".join([*enclosed.sections, *quoted, *own, message.content])
    dialogue = alternating([*recent, user_message(request, *enclosed.image_urls)])
    return [{"role": "system", "content": instructions}, *dialogue]


def today() -> str:
    """With no time of day, which would change the prompt's beginning at every turn."""
    return f"Today is {timezone.localdate():%A, %Y-%m-%d}."


def history_of(turn: Turn, room: int) -> tuple[list[PromptMessage], int]:
    """What fits of the earlier messages, and the position from which none is to be recalled."""
    if turn.brief is None:
        return recent_history(turn, room)
    sent = turn.brief.history
    for kept, message in enumerate(reversed(sent)):
        if (room := room - prompt_tokens([message])) < 0:
            return sent[len(sent) - kept :], turn.message.position - kept
    # What the client has edited or left out must not come back by recall.
    return sent, 0


def within(allowance: int, best_first: Sequence[Recalled]) -> list[Recalled]:
    """As many as fit, oldest first, so that the later of two that disagree is read last."""
    kept = []
    for item in best_first:
        if (size := estimate_tokens(line_of(item))) <= allowance:
            kept.append(item)
            allowance -= size
    return sorted(kept, key=attrgetter("created_at"))


def recollections(recalled: Sequence[Recalled]) -> list[str]:
    """In the user's voice, because that is the voice they were stored in."""
    standing = [item for item in recalled if item.traits & Trait.STANDING]
    dated = [item for item in recalled if item not in standing]
    sections = {
        "From our earlier conversation:": [item for item in dated if not item.is_memory],
        "As I told you before:": [item for item in dated if item.is_memory],
        "How I want my answers:": standing,
    }
    return [
        "\n- ".join([heading, *map(line_of, items)]) for heading, items in sections.items() if items
    ]


def line_of(item: Recalled) -> str:
    speaker = item.speaker or ("I" if item.traits & Trait.FROM_USER else "You")
    words = " ".join(item.content.split())
    said = words if item.is_memory else f"{speaker} said: {words}"
    return f"{said} ({timezone.localdate(item.created_at)})"
