"""Separates what a user says has happened from what they ask, deny or put off."""

import re
from itertools import takewhile

from guides.reading.clauses import split

DENIAL = re.compile(
    r"\b(?:(?:i|we)(?:'m|'ve|'re| am| are| have| had| did| do)?(?: still)? (?:not|never|cannot)"
    r"|(?:have|has|had|did|is|are|was|were|ca|could|wo)n'?t|(?:i|we) (?:still )?don'?t"
    r"|not (?:\w+ ){0,4}yet|(?:forgot|yet) to)\b|^\W*not\b"
    r"|还没|尚未|还未|还不|忘[了记]|(?:^|[我也都并])没"
)
# A bare "I'll pour it" is said on reaching a step, and so is a report.
POSTPONEMENT = re.compile(
    r"\b(?:i|we) (?:still )?(?:need|have|want|plan) to\b|^\W*if (?:i|we)\b"
    r"|(?:'ll| will| going to| gonna)\b.{0,80}\b(?:later|tomorrow|after\w*|next|soon|in a bit)\b"
    r"|待会|等一?[下会]再|^我?等[下等]|稍后再|晚点|明天|打算|等一下要|我(?:还要|想要?)|如果我"
)
LATER = re.compile(r"\W*(?:later|tomorrow)\b")
# In "stir until it isn't lumpy", the denial is the aim.
AIM = re.compile(r"\b(?:until|so that|sure|check)\b|直到|确[认保]|检查")


def report_in(text: str) -> str:
    """The part that tells what is happening or was done, as it was written."""
    unread, clauses = split(text)
    told = (
        clause.text
        for clause in takewhile(lambda clause: not LATER.match(clause.folded), clauses)
        if not (clause.asks or clause.is_courtesy or is_undone(clause.folded))
    )
    return (unread + "".join(told)).strip().rstrip(",，、")


def asks(text: str) -> bool:
    """Whether this holds a question or a request for help."""
    return any(clause.asks for clause in split(text)[1])


def is_undone(folded: str) -> bool:
    denial = DENIAL.search(folded)
    is_denied = denial and not AIM.search(folded, 0, denial.start())
    return bool(is_denied or POSTPONEMENT.search(folded))
