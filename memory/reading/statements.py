"""Learns facts, preferences and habits from the words of one message."""

from dataclasses import dataclass

from inference.text import fold
from memory.reading import chinese, english, english_facts, feedback
from memory.reading.companions import companions_in
from memory.reading.standing import is_standing
from memory.reading.subjects import in_first_person, with_subject
from memory.reading.voice import LONGEST_CLAUSE, Remark, remarks_in

FACT, PREFERENCE, HABIT = "fact", "preference", "habit"
FORMS = [
    (english.PREFERENCE, PREFERENCE),
    (english.HABIT, HABIT),
    (english_facts.FACT, FACT),
    (chinese.PREFERENCE, PREFERENCE),
    (chinese.HABIT, HABIT),
    (chinese.FACT, FACT),
]


@dataclass(frozen=True)
class Statement:
    content: str
    type: str
    # The words of the message that it was learned from.
    quote: str


def statements_in(message: str) -> list[Statement]:
    remarks = list(remarks_in(message))
    instructions = feedback.instructions_in([remark.clause for remark in remarks], message)
    found = [Statement(content, PREFERENCE, quote) for content, quote in instructions]
    for remark in remarks:
        if not any(remark.clause.text in quote for _, quote in instructions):
            found += self_descriptions(remark)
    found.sort(key=lambda statement: message.find(statement.quote))
    return list({statement.content: statement for statement in found}.values())


def self_descriptions(remark: Remark) -> list[Statement]:
    clause = remark.clause
    if remark.is_about_speaker:
        content = with_subject(clause, remark.subject)
        grammar = chinese if clause.is_chinese else english
        folded = fold(content)
        kind = recognised_type(folded) or (english_facts.INTRODUCES_NAME.match(content) and FACT)
        if kind and not grammar.PASSING.search(folded):
            return [Statement(content, kind, clause.text)]
    return [Statement(content, FACT, quote) for content, quote in companions_in(clause)]


def recognised_type(folded: str) -> str | None:
    return next((kind for form, kind in FORMS if form.match(folded)), None)


def type_of(text: str) -> str:
    """The type of a memory that is saved on request, and so is believed whatever its form."""
    if is_standing(text):
        return PREFERENCE
    return recognised_type(in_first_person(fold(text[:LONGEST_CLAUSE]).strip())) or FACT
