"""Separates what a user says has happened from what they ask, deny or put off."""

import re

from guides.reading.clauses import split

DENIAL = re.compile(
    r"\b(?:i|we)(?:'m|'ve|'re| am| are| have| had| did| do)?(?: still)? (?:not|never|cannot)\b"
    r"|\b(?:have|has|had|did|is|are|was|were|ca|could|wo)n'?t\b|\b(?:i|we) (?:still )?don'?t\b"
    r"|\bnot (?:\w+ ){0,4}yet\b|^\W*not\b|\b(?:forgot|yet) to\b"
    r"|还没|尚未|还未|没有?(?![问入过])(?=\w)|还不|忘[了记]"
)
POSTPONEMENT = re.compile(
    r"\b(?:i|we)(?:'ll| will| (?:still )?(?:need|have|want|plan) to)\b"
    r"|\b(?:i'?m|i am|we'?re|we are) (?:going to|gonna|about to)\b|^\W*(?:later|tomorrow)\b"
    r"|待会|等一?[下会]再|等[下等]|稍后|晚点|明天|打算|我(?:还要|想要?|准备要)"
)


def report_in(text: str) -> str:
    """The part that tells what is happening or was done, as it was written."""
    unread, clauses = split(text)
    told = (
        clause.text
        for clause in clauses
        if not (clause.asks or clause.is_courtesy or is_undone(clause.folded))
    )
    return (unread + "".join(told)).strip().rstrip(",，、")


def asks(text: str) -> bool:
    """Whether this holds a question or a request for help."""
    return any(clause.asks for clause in split(text)[1])


def is_undone(folded: str) -> bool:
    return bool(DENIAL.search(folded) or POSTPONEMENT.search(folded))
