"""Splits a text into clauses that remember where they came from."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from inference.text import HAN_CHARACTER, fold
from memory.reading.boundaries import (
    ANY_QUOTATION,
    BOUNDARY,
    CLAUSE_SIGN,
    CLOSING,
    CONDITION,
    DESCRIPTION,
    INCHES,
    IS_COPULAR,
    LONGEST_CLOSING,
    LONGEST_FRAGMENT,
    OPENING,
    QUOTED,
    SPEAKER,
)

LONGEST_TYPED = 1500
END_OF_OPENING = re.compile(r"[:：\n]")


@dataclass(frozen=True)
class Clause:
    start: int
    text: str
    folded: str
    # The trimmed words before it, such as "and", and the punctuation after it.
    lead: str
    mark: str
    sentence: int

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def is_chinese(self) -> bool:
        return bool(HAN_CHARACTER.search(self.folded)) and not SPEAKER.match(self.folded)


def opening_of(message: str) -> str:
    """People paste more than they type: of a long message, only the first line is theirs."""
    if len(message) <= LONGEST_TYPED:
        return message
    end = END_OF_OPENING.search(message, 0, LONGEST_TYPED)
    return message[: end.end()] if end else ""


def mask_quotations(folded: str) -> str:
    return ANY_QUOTATION.sub(lambda found: QUOTED * len(found[0]), INCHES.sub("″", folded))


def clauses_in(text: str) -> list[Clause]:
    """Callers bound the length of the text: unclosed quotation marks take quadratic time."""
    masked = mask_quotations(fold(text))
    clauses: list[Clause] = []
    for clause in pieces(text, masked):
        if clauses and finishes(clauses[-1], clause):
            span = slice(clauses[-1].start, clause.end)
            clauses[-1] = replace(
                clauses[-1], text=text[span], folded=masked[span], mark=clause.mark
            )
        else:
            clauses.append(clause)
    return clauses


def pieces(text: str, masked: str) -> Iterator[Clause]:
    position = sentence = 0
    for boundary in BOUNDARY.finditer(f"{masked}\n"):
        limit = boundary.start()
        opening = OPENING.match(masked, position, limit)
        start = opening.end() if opening else position
        closing = CLOSING.search(masked, max(start, limit - LONGEST_CLOSING), limit)
        end = closing.start() if closing else limit
        if start < end:
            lead, mark = masked[position:start].strip(), boundary[0].strip(" ") or boundary[0]
            yield Clause(start, text[start:end], masked[start:end], lead, mark, sentence)
        position = boundary.end()
        sentence += bool(boundary["stop"])


def finishes(previous: Clause, fragment: Clause) -> bool:
    if previous.mark == "," and CONDITION.match(previous.folded):
        return True
    return (
        previous.mark == ","
        and previous.sentence == fragment.sentence
        and bool(SPEAKER.match(previous.folded))
        and fragment.lead in ("", "and")
        and "?" not in fragment.mark
        and not fragment.is_chinese
        and not (IS_COPULAR.match(previous.folded) and DESCRIPTION.match(fragment.folded))
        and len(fragment.folded.split()) <= LONGEST_FRAGMENT
        and not CLAUSE_SIGN.search(fragment.folded)
    )
