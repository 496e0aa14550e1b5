"""Every clause that could tell something of the user, as the sentence that would be kept."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum

from memory.reading.boundaries import QUOTED
from memory.reading.orders import DIRECTIVE, FROM_NOW_ON, MAY_LAST, ONE_OFF
from memory.reading.patterns import any_of
from memory.reading.splitting import Clause
from memory.reading.standing import is_standing
from memory.reading.subjects import FINITE_VERB, with_subject
from memory.reading.topic import COMMISSION, SOMEBODY_ELSE_IS_SUBJECT
from memory.reading.voice import Remark

# How many clauses on each side are a candidate's context.
REACH = 2
# Without the conversation, nobody could tell what these are about.
POINTS_ELSEWHERE = any_of(
    rf"(?:it|its|this|that|these|those|which|if)\b|[这那](?![辈几些])|{QUOTED}",
    r"(?:\S+ ){1,3}(?:it|this|that|them|one|allergic)$",
)
OF_THE_MOMENT = any_of(
    r"\b(?:today|tonight|tomorrow|yesterday|right now|for now|this (?:morning|evening|once))\b",
    r"[今明昨]天|[今昨]晚|刚才|这次|等一下|待会|暂时",
)
# "Fused", or "左小腿", only adds to the clause before it.
FRAGMENT = any_of(r"[ -~]\S*(?: \S+)?$", r".{1,3}$")


class Form(StrEnum):
    """How a clause comes to be about the user."""

    STATED = "stated"  # I live in Lima
    UNDERSTOOD = "understood"  # … and work at Acme
    UNSTATED = "unstated"  # Homeowner in Tucson
    ORDER = "order"  # Stop using emojis


@dataclass(frozen=True)
class Candidate:
    content: str
    form: Form
    clause: Clause
    before: Sequence[Clause] = ()
    after: Sequence[Clause] = ()


def candidates_in(remarks: Sequence[Remark]) -> Iterator[Candidate]:
    clauses = [remark.clause for remark in remarks]
    for number, remark in enumerate(remarks):
        clause = remark.clause
        before, after = clauses[:number][-REACH:], clauses[number + 1 :][:REACH]
        form = form_of(remark, before)
        if form is None or (form is Form.ORDER and not may_last([*before, clause, *after])):
            continue
        content = clause.text if form is Form.ORDER else with_subject(clause, remark.subject)
        yield Candidate(content, form, clause, before, after)


def form_of(remark: Remark, before: Sequence[Clause]) -> Form | None:
    clause, folded = remark.clause, remark.clause.folded
    if SOMEBODY_ELSE_IS_SUBJECT.match(folded) or POINTS_ELSEWHERE.match(folded):
        return None
    if OF_THE_MOMENT.search(folded):
        return None
    if (remark.is_asserted or DIRECTIVE.match(folded)) and is_standing(clause.text):
        return Form.ORDER
    if remark.is_about_speaker:
        return Form.UNDERSTOOD if remark.subject else Form.STATED
    if remark.is_asserted and not remark.follows_somebody_else and stands_alone(clause, before):
        return Form.UNSTATED
    return None


def may_last(passage: Sequence[Clause]) -> bool:
    text = " ".join(clause.folded for clause in passage)
    if FROM_NOW_ON.search(text):
        return True
    is_for_one_piece = ONE_OFF.search(text) or COMMISSION.match(text)
    return bool(MAY_LAST.search(text)) and not is_for_one_piece


def stands_alone(clause: Clause, before: Sequence[Clause]) -> bool:
    """Whether a clause that names no subject could be a note about the user."""
    if before and before[-1].sentence == clause.sentence and FRAGMENT.match(clause.folded):
        return False
    # Words that run straight on into a question are its topic: "芒果过敏怎么办".
    return bool(clause.mark) if clause.is_chinese else not FINITE_VERB.search(clause.folded)
