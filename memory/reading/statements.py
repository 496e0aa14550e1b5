"""Learns facts, preferences and habits from the words of one message."""

from collections.abc import Iterator
from dataclasses import dataclass

from inference.text import fold
from memory.reading import chinese, english, feedback
from memory.reading.claims import is_standing
from memory.reading.subjects import in_first_person, with_subject
from memory.reading.voice import LONGEST_TYPED, Remark, remarks_in

FACT, PREFERENCE, HABIT = "fact", "preference", "habit"


@dataclass(frozen=True)
class Statement:
    content: str
    type: str
    # The words of the message that it was learned from.
    quote: str


def statements_in(message: str) -> list[Statement]:
    found: dict[str, Statement] = {}
    is_reaction = True
    for remark in remarks_in(message):
        clause = remark.clause
        instruction = feedback.instruction_in(
            clause, message[:LONGEST_TYPED], is_reaction=is_reaction
        )
        if instruction:
            found.setdefault(instruction, Statement(instruction, PREFERENCE, clause.text))
            continue
        is_reaction = is_reaction and not feedback.changes_topic(clause)
        for statement in self_descriptions(remark):
            found.setdefault(statement.content, statement)
    return list(found.values())


def self_descriptions(remark: Remark) -> Iterator[Statement]:
    clause = remark.clause
    if remark.is_about_speaker:
        content = with_subject(clause, is_implied=remark.implies_speaker)
        grammar = chinese if clause.is_chinese else english
        folded = fold(content)
        kind = recognised_type(folded) or (english.INTRODUCES_NAME.match(content) and FACT)
        if kind and not grammar.PASSING.search(folded):
            yield Statement(content, kind, clause.text)
            return
    for named in english.NAMES_COMPANION.finditer(clause.text):
        if clause.folded.startswith("my", named.start()):
            yield Statement(f"My {named['who']} is called {named['name']}", FACT, named[0])


def recognised_type(folded: str) -> str | None:
    for grammar in (english, chinese):
        forms = {PREFERENCE: grammar.PREFERENCE, HABIT: grammar.HABIT, FACT: grammar.FACT}
        for kind, form in forms.items():
            if form.match(folded):
                return kind
    return None


def type_of(text: str) -> str:
    """The type of a memory that is saved on request, and so is believed whatever its form."""
    if is_standing(text):
        return PREFERENCE
    return recognised_type(in_first_person(fold(text[:LONGEST_TYPED]).strip())) or FACT
