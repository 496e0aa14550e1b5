"""The questions that a template answers. A pattern must account for a clause's whole gist."""

import re
from enum import StrEnum

from guides.reading import chinese, english
from guides.reading.gist import Gist


class Kind(StrEnum):
    CURRENT_STEP = "current_step"
    NEXT_STEP = "next_step"
    REQUIRED_TOOLS = "required_tools"
    COMPLETION_STATUS = "completion_status"
    PROGRESS_OVERVIEW = "progress_overview"
    HELP = "help"


def either(in_english: str, in_chinese: str) -> re.Pattern[str]:
    return re.compile(
        rf"""(?=[a-z@]) {english.OPENING} (?:{in_english}) {english.ENDING} \??
        | (?![a-z]) {chinese.OPENING} (?:{in_chinese}) \??""",
        re.VERBOSE,
    )


WHAT_TO_DO = either(english.WHAT_TO_DO, chinese.WHAT_TO_DO)
A_STEP = either(english.A_STEP, chinese.A_STEP)
FIRST_STEP = either(english.FIRST_STEP, chinese.FIRST_STEP)
PREVIOUS_STEP = either(english.PREVIOUS_STEP, chinese.PREVIOUS_STEP)
IS_IT_THAT_STEP = either(english.IS_IT_THAT_STEP, chinese.IS_IT_THAT_STEP)
# These read the same wherever the step is named, so they are matched with no "@".
GRAMMARS = {
    Kind.NEXT_STEP: either(english.NEXT_STEP, chinese.NEXT_STEP),
    Kind.REQUIRED_TOOLS: either(english.REQUIRED_TOOLS, chinese.REQUIRED_TOOLS),
    Kind.COMPLETION_STATUS: either(english.COMPLETION_STATUS, chinese.COMPLETION_STATUS),
    Kind.PROGRESS_OVERVIEW: either(english.PROGRESS_OVERVIEW, chinese.PROGRESS_OVERVIEW),
    Kind.HELP: either(english.HELP, chinese.HELP),
}


def kind_of(gist: Gist) -> Kind | None:
    """The kind whose grammar accounts for every word."""
    words, target = gist.words, gist.target
    is_asked = words.endswith("?")
    # Without its subject, "step 3 is done" would read as "is done".
    if len(gist.targets) > 1 or (words.startswith(("@is", "@are")) and not is_asked):
        return None
    if A_STEP.fullmatch(words):
        if target.is_overall:
            return Kind.PROGRESS_OVERVIEW
        return Kind.NEXT_STEP if target.offset > 0 else Kind.CURRENT_STEP
    if FIRST_STEP.fullmatch(words) or PREVIOUS_STEP.fullmatch(words):
        return Kind.CURRENT_STEP
    if target.number and is_asked and IS_IT_THAT_STEP.fullmatch(words):
        return Kind.PROGRESS_OVERVIEW
    words = words.replace("@", "")
    return next((kind for kind, grammar in GRAMMARS.items() if grammar.fullmatch(words)), None)
