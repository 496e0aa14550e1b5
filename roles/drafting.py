"""Has the model suggest example requests, for the user to keep or not."""

import re
from collections.abc import Sequence

from inference.asking import ask_once
from inference.endpoints import current_endpoint
from inference.errors import EmptyReplyError
from inference.prompts import user_message

WANTED = 10
MAX_LENGTH = 300
LIST_MARKER = re.compile(r"^\s*(?:[-*•]|\d+[.)、])\s*")


def draft_examples(name: str, description: str, capabilities: Sequence[str]) -> list[str]:
    question = (
        f"An assistant has a role called {name}. {description}\n"
        + (f"It handles: {', '.join(capabilities)}.\n" if capabilities else "")
        + f"Write {WANTED} different short messages that a user might send to this role, "
        "in the language of its name and description. Write one on each line, and nothing else."
    )
    lines = ask_once(current_endpoint(), [user_message(question)]).splitlines()
    # A model that writes a list may also write a sentence before and after it.
    listed = [line for line in lines if LIST_MARKER.match(line)] or lines
    cleaned = (LIST_MARKER.sub("", line).strip(' \t"“”「」*`') for line in listed)
    examples = [line for line in cleaned if 0 < len(line) <= MAX_LENGTH and line[-1] not in ":："]
    if not examples:
        raise EmptyReplyError
    return list(dict.fromkeys(examples))[:WANTED]
