"""Reads a request to switch roles. A mere mention of a role is none."""

import re
from collections.abc import Iterator, Sequence

from inference.clauses import clause_starts, says_more
from roles.commands import names, phrases
from roles.commands.intents import InactiveRole, Intent, Release, Switch, UnknownRole
from roles.commands.phrases import Phrase
from roles.models import Role

MAX_NAME_LENGTH = 50
MAX_UNKNOWN_WORDS = 3
# Scores from names.personhood. After "switch to the", one word is a role unless plainly a thing.
PERSON = 0.1
NOT_PLAINLY_A_THING = -0.05


def find_switch(text: str, folded: str, roles: Sequence[Role]) -> Intent | None:
    openings = [
        (start, phrase, opening)
        for start in clause_starts(folded)
        for phrase in phrases.PHRASES
        if (opening := phrase.before.match(folded, start))
    ]
    if not openings:
        return None
    known = dict.fromkeys(names.AUTO_NAMES, names.AUTO) | names.names_of(roles)
    modes = names.mode_names_of(roles)
    # The last request stands: "Switch to the coach. No, switch to the interviewer."
    for start, phrase, opening in sorted(openings, key=lambda found: -found[0]):
        for position in name_positions(folded, phrase, opening):
            for name in sorted(known | modes, key=len, reverse=True):
                if not folded.startswith(name, position):
                    continue
                ending = phrase.after.match(folded, position + len(name))
                if ending and (name in known or ending["suffix"]) and is_meant(ending):
                    asks_more = says_more(folded[ending.end() :]) or "?" in folded[:start]
                    return intent_for(known.get(name) or modes[name], asks_more)
    for _start, phrase, opening in openings:
        if phrase.is_explicit and (span := unknown_name(folded, phrase, opening, roles)):
            return UnknownRole(text[span])
    return None


def intent_for(role: Role, asks_more: bool) -> Intent:
    if role is names.AUTO:
        return Release()
    return Switch(role, asks_more) if role.is_active else InactiveRole(role)


def name_positions(folded: str, phrase: Phrase, opening: re.Match[str]) -> Iterator[int]:
    """Both before and after "the", which may be part of the name."""
    yield skip(phrases.OPEN_QUOTE, folded, opening.end())
    yield skip(phrases.OPEN_QUOTE, folded, skip(phrase.determiner, folded, opening.end()))


def skip(pattern: re.Pattern[str], folded: str, position: int) -> int:
    return found.end() if (found := pattern.match(folded, position)) else position


def is_meant(ending: re.Match[str]) -> bool:
    return not phrases.SECOND_THOUGHTS.match(ending.string, ending.end())


def unknown_name(
    folded: str, phrase: Phrase, opening: re.Match[str], roles: Sequence[Role]
) -> slice | None:
    """Tells "switch to the astronaut" from "switch to French"."""
    *_, start = name_positions(folded, phrase, opening)
    for end in range(start + 1, min(start + MAX_NAME_LENGTH, len(folded)) + 1):
        if ending := phrase.after.match(folded, end):
            break
    else:
        return None
    name, request = folded[start:end], folded[opening.start() : ending.end()]
    if not is_meant(ending) or phrases.NOT_A_NAME.search(name):
        return None
    words = len(name.split())
    if phrases.NAMES_A_ROLE.search(request):
        return slice(start, end)
    if words > MAX_UNKNOWN_WORDS:
        return None
    is_the_something = words == 1 and "the" in folded[opening.end() : start]
    threshold = NOT_PLAINLY_A_THING if is_the_something else PERSON
    sounds_right = names.misspelt(name, roles) or names.personhood(name) > threshold
    return slice(start, end) if sounds_right else None
