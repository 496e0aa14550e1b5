"""Every clause that could tell something of the user, as the sentence that would be kept."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum

from inference.text import fold
from memory.reading.boundaries import QUOTED
from memory.reading.orders import DIRECTIVE, FROM_NOW_ON, MAY_LAST, ONE_OFF
from memory.reading.patterns import any_of
from memory.reading.splitting import Clause
from memory.reading.standing import is_standing
from memory.reading.subjects import FINITE_VERB, with_subject
from memory.reading.topic import COMMISSION, SOMEBODY_ELSE_IS_SUBJECT, SPEAKER_IS_SUBJECT
from memory.reading.voice import FIRST_PERSON, Remark

# How many clauses on each side are a candidate's context.
REACH = 2
# Without the conversation, nobody could tell what these are about.
POINTS_ELSEWHERE = any_of(
    r"(?:it|its|this|that|these|those|which|if)\b|[这那](?![辈几些])",
    r"(?:\S+ ){1,3}(?:it|this|that|them|one|allergic)$",
    r"(?:i )?(?:always )?(?:have|has|had)(?: always)? been(?:$| (?:for|since)\b)|you\b",
    r".*\bdo(?:ing)? (?:that|this)\b",
)
OF_THE_MOMENT = any_of(
    r"\b(?:today|tonight|tomorrow|yesterday|right now|for now|this (?:morning|evening|once))\b",
    r"[今明昨]天|[今昨]晚|刚才|这次|等一下|待会|暂时",
)
# The one quotation that is no speech: 'My favourite film is "Alien"'.
QUOTES_A_NAME = any_of(
    rf"(?:my [\w' ]+ is|i .*\b(?:called|named)|我.*(?:名字?叫|最?喜欢|爱看)) ?{QUOTED}{{3,30}}$"
)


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
    message: str
    before: Sequence[Clause] = ()
    after: Sequence[Clause] = ()


def candidates_in(message: str, remarks: Sequence[Remark]) -> Iterator[Candidate]:
    clauses = [remark.clause for remark in remarks]
    # A run of "I…" statements has nothing in it to frame them, so each is judged alone.
    is_run = len(clauses) > 1 and all(SPEAKER_IS_SUBJECT.match(c.folded) for c in clauses)
    for number, remark in enumerate(remarks):
        clause = remark.clause
        before, after = clauses[:number][-REACH:], clauses[number + 1 :][:REACH]
        form = form_of(remark, before)
        if form is None or (form is Form.ORDER and not may_last([*before, clause, *after])):
            continue
        if form is not Form.ORDER and presents_other_words(clause, after):
            continue
        content = clause.text if form is Form.ORDER else with_subject(clause, remark.subject)
        if is_run and form is Form.STATED:
            yield Candidate(content, form, clause, clause.text)
        else:
            yield Candidate(content, form, clause, message, before, after)


def form_of(remark: Remark, before: Sequence[Clause]) -> Form | None:
    clause, folded = remark.clause, remark.clause.folded
    if is_beside_the_point(folded):
        return None
    if (remark.is_asserted or DIRECTIVE.match(folded)) and is_standing(clause.text):
        return Form.ORDER
    if remark.is_about_speaker:
        return Form.UNDERSTOOD if remark.subject else Form.STATED
    if remark.is_asserted and not remark.follows_somebody_else and stands_alone(clause, before):
        return Form.UNSTATED
    return None


def is_beside_the_point(folded: str) -> bool:
    """Whether it is plainly about something other than how the user lastingly is."""
    is_elsewhere = SOMEBODY_ELSE_IS_SUBJECT.match(folded) or POINTS_ELSEWHERE.match(folded)
    return bool(is_elsewhere or OF_THE_MOMENT.search(folded))


def presents_other_words(clause: Clause, after: Sequence[Clause]) -> bool:
    """Whether it holds a quotation, or leads up to one or to whatever follows a colon."""
    if QUOTED in clause.folded:
        quoted = "".join(c for c, m in zip(clause.text, clause.folded, strict=True) if m == QUOTED)
        return not QUOTES_A_NAME.match(clause.folded) or bool(FIRST_PERSON.search(fold(quoted)))
    is_last = not after or after[0].sentence != clause.sentence
    return clause.mark == ":" or (not is_last and after[0].folded.startswith(QUOTED))


def may_last(passage: Sequence[Clause]) -> bool:
    text = " ".join(clause.folded for clause in passage)
    if FROM_NOW_ON.search(text):
        return True
    is_for_one_piece = ONE_OFF.search(text) or COMMISSION.match(text)
    return bool(MAY_LAST.search(text)) and not is_for_one_piece


def stands_alone(clause: Clause, before: Sequence[Clause]) -> bool:
    """Whether a clause that names no subject could be a note about the user."""
    # Later in a sentence, its subject may be anything named before: "有残疾证，肢体三级".
    if before and before[-1].sentence == clause.sentence:
        return False
    # Words that run straight on into a question are its topic: "芒果过敏怎么办".
    return bool(clause.mark) if clause.is_chinese else not FINITE_VERB.search(clause.folded)
