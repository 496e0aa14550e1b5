"""Settles the phrases that could mean several things, by the words around them."""

import re
from dataclasses import dataclass

from inference.text import fold
from talent import fields
from talent.parsing.field_words import STUDY
from talent.parsing.tokens import Token, Word, at, past

WANTING = re.compile(
    r" (?:wants|asked|said|says|is looking)\b|(?:那边|这边|部门|团队)?(?:想|说|希望|要找|在找)"
)
PARTED_VERB = re.compile(r"\b(?:take|leave|keep|filter|cut|count|rule|throw|kick|knock|cross)\b")
# "Any experience with Go?" asks for some, where "any location" asks for nothing.
INDIFFERENT_TO = (fields.CITY, fields.COUNTRY, fields.SALARY, fields.TITLE, fields.EDUCATION)
UNOBTRUSIVE = (Word.FILLER, Word.BOTH)
POINTING = (Word.PLACE, Word.NAME, Word.PRONOUN, Word.THESE, Word.TOP, Word.UNKNOWN, Word.NUMBER)


def in_context(tokens: list[Token], query: str) -> list[Token]:
    tokens = list(tokens)
    for place in range(len(tokens)):
        settle_by_field(tokens, place)
    return [Context(tokens, place, fold(query)).settled() for place in range(len(tokens))]


def settle_by_field(tokens: list[Token], place: int) -> None:
    """A value and a column's name settle each other: "marketing skills", "licensed in CA"."""
    token = tokens[place]
    if not any(sense.field for sense in token.senses):
        return
    for near in (place + 1, past(tokens, place, -1, UNOBTRUSIVE)):
        for named in (sense for sense in at(tokens, near).senses if sense.word == Word.FIELD):
            studied = (
                s
                for s in token.senses
                if named.field == fields.EDUCATION and STUDY.search(fold(s.field))
            )
            if value := token.value_in(named.field) or next(studied, None):
                tokens[place], tokens[near] = token.meaning(value), tokens[near].meaning(named)
                return
    # A list keeps to one column.
    link, earlier = at(tokens, place - 1), at(tokens, place - 2)
    if link.word in (Word.AND, Word.OR) and earlier.word == token.word == Word.VALUE:
        value = token.value_in(earlier.field)
        tokens[place] = token.meaning(value) if value else token


@dataclass
class Context:
    tokens: list[Token]
    place: int
    folded: str

    def __post_init__(self) -> None:
        self.before, self.token, self.after = (at(self.tokens, self.place + n) for n in (-1, 0, 1))
        self.text, self.next_text = self.token.text(self.folded), self.after.text(self.folded)

    def settled(self) -> Token:
        readings = {
            Word.PROTECTED: self.is_nationality,
            Word.FILLER: self.is_whoever_hires,
            Word.EXCLUDE: self.ends_a_parted_verb,
            Word.DROP: self.is_indifferent,
            Word.COMPARE: self.compares,
        }
        word = next((word for word, applies in readings.items() if applies()), None)
        return self.token.meaning(word) if word else self.token

    def is_nationality(self) -> bool:
        """德國人 and "German developers" are, where "German speakers" are not."""
        if self.token.is_value(fields.COUNTRY):
            return self.next_text in ("人", "籍")
        names_people = self.after.word == Word.PERSONS or self.after.field == fields.TITLE
        is_spoken = self.before.field == fields.LANGUAGES or "speaker" in self.next_text
        is_english = (self.text + self.next_text).isascii()
        return (
            self.token.is_value(fields.LANGUAGES) and is_english and names_people and not is_spoken
        )

    def is_whoever_hires(self) -> bool:
        """As in "my manager wants a designer"."""
        is_title = self.token.field == fields.TITLE and self.before.word != Word.FIND
        return is_title and bool(WANTING.match(self.folded, self.token.end))

    def ends_a_parted_verb(self) -> bool:
        """As in "take Sydney out"."""
        is_last = self.text in ("out", "off") and self.after.word in (Word.STOP, Word.COMMA)
        return is_last and bool(PARTED_VERB.search(self.folded, 0, self.token.start))

    def is_indifferent(self) -> bool:
        is_field = self.after.word == Word.FIELD and not self.after.sense.detail
        return self.text == "any" and is_field and self.after.field in INDIFFERENT_TO

    def compares(self) -> bool:
        """比較 is "compare" before people, and "rather" before anything else."""
        is_degree = self.after.word in (Word.HIGH, Word.LOW, Word.FIELD)
        if self.text != "比较" or is_degree or self.next_text in ("有", "会"):
            return False
        return any(token.word in POINTING for token in self.tokens)
