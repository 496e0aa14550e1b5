"""`@role` for one message, and slash commands, which are short for what can be said in words."""

import re
from difflib import get_close_matches
from typing import NamedTuple

from django.utils.translation import gettext
from django.utils.translation import gettext_noop as _

from conversations.turns.turn import Turn
from inference.clauses import QUOTATION
from inference.text import fold
from roles.commands.names import names_of
from roles.models import Role

COMMANDS = {
    "role": _("Switch to a role, or list the roles"),
    "auto": _("Choose the best role for each message"),
    "remember": _("Remember something"),
    "forget": _("Forget something"),
    "memories": _("Show what is remembered"),
    "search": _("Search for candidates"),
    "guide": _("Start a guided task"),
    "roundtable": _("Start a roundtable on a topic"),
    "help": _("List the commands"),
}
# These go, for one message, to the role that has the feature.
FEATURES = {"search": "talent", "guide": "guides"}
# Not "/usr/bin", and an unknown word only if nothing follows it or it is nearly a command.
SLASH = re.compile(r"\s*/([a-z]{2,20})(?:\s+|$|(?=[^\x00-\x7f]))")
MAX_REACH = 500
TYPO_LIKENESS = 0.8


class Slash(NamedTuple):
    name: str
    rest: str


def slash_in(text: str) -> Slash | None:
    found = SLASH.match(fold(text[:MAX_REACH]))
    slash = found and Slash(found[1], text[found.end() :].strip())
    if slash and slash.name not in COMMANDS and slash.rest:
        return slash if get_close_matches(slash.name, COMMANDS, cutoff=TYPO_LIKENESS) else None
    return slash


def mention_in(turn: Turn) -> tuple[Role, slice] | None:
    """The first that is not in an address, a quotation or code."""
    folded = fold(turn.message.content[:MAX_REACH])
    if "@" not in folded:
        return None
    roles = names_of(turn.roster.active)
    name = "|".join(map(re.escape, sorted(roles, key=len, reverse=True)))
    unquoted = QUOTATION.sub(lambda quotation: " " * len(quotation[0]), folded)
    found = re.search(rf"(?<![a-z0-9._/-])@({name})(?![a-z0-9_(/-]|\.[a-z])[,:]?", unquoted)
    return (roles[found[1]], slice(*found.span())) if found else None


def mentioned_role(turn: Turn) -> Role | None:
    if (slash := slash_in(turn.message.content)) and slash.name in FEATURES:
        featured = (role for role in turn.roster.active if role.feature == FEATURES[slash.name])
        return next(featured, None)
    mention = mention_in(turn)
    return mention[0] if mention else None


def is_shortcut(turn: Turn) -> bool:
    return bool(slash_in(turn.message.content) or mention_in(turn))


def request_in(turn: Turn) -> str:
    """The message without its shortcut."""
    text = turn.message.content
    if slash := slash_in(text):
        return slash.rest
    if mention := mention_in(turn):
        text = text[: mention[1].start] + text[mention[1].stop :]
    return text.strip()


def help_text() -> str:
    lines = "\n".join(f"- `/{name}` — {gettext(purpose)}" for name, purpose in COMMANDS.items())
    return "\n\n".join([lines, gettext("Write `@` and a role's name to ask it one thing.")])
