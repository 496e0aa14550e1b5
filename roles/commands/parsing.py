import re
from collections.abc import Sequence

from inference.clauses import PLEASANTRY, SIGN_OFF
from inference.text import fold
from roles.commands.intents import Intent, Release
from roles.commands.questions import find_question
from roles.commands.switching import find_switch
from roles.models import Role

# A command comes at the start of a long message, and the patterns slow down with length.
MAX_LENGTH = 600
RELEASE = re.compile(
    rf"(?:\W|{PLEASANTRY}|from now on)*+(?:(?:you (?:can )?)?(?:choose|pick|decide(?: on)?) "
    r"(?:the |a |your )?(?:best )?roles?(?: (?:yourself|automatically))?"
    rf"|[让由]?你?(?:自己|来|自动)+(?:选择?|决定|挑)角色)(?:\W|{SIGN_OFF})*+"
)


def parse(text: str, roles: Sequence[Role]) -> Intent | None:
    """None for ordinary chat."""
    folded = fold(text[:MAX_LENGTH])
    if RELEASE.fullmatch(folded):
        return Release()
    return find_question(folded) or find_switch(text, folded, roles)
