from collections.abc import Sequence

from inference.text import fold
from roles.commands.intents import Intent
from roles.commands.questions import find_question
from roles.commands.switching import find_switch
from roles.models import Role


def parse(text: str, roles: Sequence[Role]) -> Intent | None:
    """None for ordinary chat."""
    folded = fold(text)
    return find_question(folded) or find_switch(text, folded, roles)
