"""Learns facts, preferences and habits from the words of one message."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

from inference.text import fold
from memory.reading.candidates import Candidate, Form, candidates_in
from memory.reading.classifier import FACT, PREFERENCE, Classifier, trained
from memory.reading.feedback import is_complaint, wishes_in
from memory.reading.splitting import Clause
from memory.reading.standing import is_standing
from memory.reading.subjects import in_first_person
from memory.reading.voice import FIRST_PERSON, LONGEST_CLAUSE, Remark, remarks_in

# Each takes a few milliseconds to embed.
MAX_CANDIDATES = 30


@dataclass(frozen=True)
class Statement:
    content: str
    type: str
    # The words of the message that it was learned from.
    quote: str


def statements_in(message: str, classifier: Classifier | None = None) -> list[Statement]:
    remarks = list(remarks_in(message))
    wishes = wishes_in([remark.clause for remark in remarks], message)
    found = [Statement(wish, PREFERENCE, quote) for wish, quote in wishes]
    for candidate in to_classify(message, remarks):
        if any(candidate.clause.text in quote for _, quote in wishes):
            continue
        if kind := (classifier or trained()).lasting_type(candidate):
            found.append(Statement(candidate.content, kind, candidate.clause.text))
    found.sort(key=lambda statement: message.find(statement.quote))
    return list({statement.content: statement for statement in found}.values())


def to_classify(message: str, remarks: Sequence[Remark]) -> list[Candidate]:
    """A complaint is left out: what lasts is the wish behind it, and not its words."""
    candidates = candidates_in(message, remarks)
    return list(islice((c for c in candidates if not is_complaint(c.clause)), MAX_CANDIDATES))


def type_of(text: str) -> str:
    """The type of a memory that is saved on request, and so is believed whatever its form."""
    if is_standing(text):
        return PREFERENCE
    content = in_first_person(fold(text[:LONGEST_CLAUSE]).strip())
    if not FIRST_PERSON.search(content):
        return FACT
    clause = Clause(0, content, content, lead="", mark="", sentence=0)
    return trained().assess(Candidate(content, Form.STATED, clause, content)).type
