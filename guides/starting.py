"""Which guide, if any, a chat message begins."""

import re

from conversations.turns.turn import Turn
from guides import finding
from guides.finding import ASKS_FOR_GUIDANCE, ASKS_HOW, has
from guides.models import Guide
from guides.reading.reports import asks
from guides.writing.actions import create_guide
from guides.writing.lists import read_list

POINTS_AT_LIST = re.compile(
    r"^\D*(?:\b(?:this|these|following|below|translate)\b|以下|下面|这|翻译)"
)


def offered(turn: Turn) -> list[Guide]:
    return finding.offered_to(turn.conversation.user, turn.language)


def asked_for(turn: Turn, text: str, *, by_name_alone: bool = False) -> Guide | None:
    is_plain = has(ASKS_FOR_GUIDANCE, text) or (by_name_alone and not asks(text))
    if is_plain or has(ASKS_HOW, text):
        return finding.named_in(text, offered(turn), exactly=not is_plain)
    return None


def is_list_to_follow(text: str) -> bool:
    """And not one to translate, say."""
    opening = text.partition("\n")[0]
    is_title = not (asks(opening) or has(POINTS_AT_LIST, opening))
    return (is_title or has(ASKS_FOR_GUIDANCE, opening)) and bool(read_list(text))


def from_list(turn: Turn, text: str) -> Guide | None:
    """It is kept among the user's guides, unless the chat is temporary."""
    if not (listed := read_list(text)):
        return None
    title, steps = listed
    name = title if title and not (asks(title) or has(POINTS_AT_LIST, title)) else steps[0].label
    if turn.conversation.is_temporary:
        return Guide(name=name, steps=[step.model_dump(mode="json") for step in steps])
    return create_guide(turn.conversation.user, name, steps)
