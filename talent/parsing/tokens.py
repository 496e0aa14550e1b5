from collections.abc import Container
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Self

from talent.fields import TRAIT
from talent.search.criteria import Criterion


class Word(Enum):
    """What a phrase does in a query."""

    FILLER = auto()
    UNKNOWN = auto()
    # What conditions are made of.
    VALUE = auto()
    FIELD = auto()
    NUMBER = auto()
    BOUND = auto()
    BOUND_AFTER = auto()
    UP_TO = auto()
    HIGH = auto()
    LOW = auto()
    PROTECTED = auto()
    # A finished one, or one that was refused or not understood.
    CONDITION = auto()
    # What joins them.
    NOT = auto()
    AND = auto()
    OR = auto()
    ONE_OF = auto()
    BOTH = auto()
    COMMA = auto()
    STOP = auto()
    OPEN = auto()
    CLOSE = auto()
    # What is to be done with them.
    MUST = auto()
    NICE = auto()
    EXCLUDE = auto()
    REMOVE = auto()
    DROP = auto()
    FILTER = auto()
    # How the query stands to the one before.
    FIND = auto()
    PERSONS = auto()
    NEW = auto()
    AMONG = auto()
    THESE = auto()
    THEY = auto()
    ALSO = auto()
    INSTEAD = auto()
    WIDEN = auto()
    UNDO = auto()
    EVERYONE = auto()
    # Order.
    SORT = auto()
    MOST = auto()
    LEAST = auto()
    TOP = auto()
    # People.
    PLACE = auto()
    NAME = auto()
    PRONOUN = auto()
    COMPARE = auto()
    DESCRIBE = auto()
    INTERVIEW = auto()


@dataclass(frozen=True)
class Sense:
    word: Word
    field: str = ""
    values: frozenset[str] = frozenset()
    # A number, a level of education, or a place in the list.
    figure: float = 0
    unit: str = ""
    # What a number was counted in: 1,000 for "80k".
    scale: float = 1
    # A bound's sign, or a word's shade of meaning.
    detail: str = ""
    # It is a part of its values, as "senior" is of some titles.
    is_part: bool = False
    numbers: tuple[int, ...] = ()
    criterion: Criterion | None = None


@dataclass(frozen=True)
class Token:
    start: int
    end: int
    # The likeliest first.
    senses: tuple[Sense, ...]

    @property
    def sense(self) -> Sense:
        return self.senses[0]

    @property
    def word(self) -> Word:
        return self.sense.word

    @property
    def field(self) -> str:
        return self.sense.field

    @property
    def criterion(self) -> Criterion | None:
        return self.sense.criterion

    def is_value(self, *of: str) -> bool:
        return self.word == Word.VALUE and self.field in of

    def value_in(self, field: str) -> Sense | None:
        return next((s for s in self.senses if s.word == Word.VALUE and s.field == field), None)

    @property
    def is_trait(self) -> bool:
        return self.word == Word.FIELD and self.field.startswith(TRAIT)

    def meaning(self, sense: Sense | Word) -> Self:
        return replace(self, senses=(Sense(sense) if isinstance(sense, Word) else sense,))

    def with_(self, *others: "Token") -> Self:
        """Stretched to cover them too."""
        spans: list[Token] = [self, *others]
        return replace(self, start=min(t.start for t in spans), end=max(t.end for t in spans))

    def text(self, query: str) -> str:
        return query[self.start : self.end]


EDGE = Token(-1, -1, (Sense(Word.STOP),))


def at(tokens: list[Token], place: int) -> Token:
    return tokens[place] if 0 <= place < len(tokens) else EDGE


def words_beside(tokens: list[Token], place: int) -> set[Word]:
    return {at(tokens, place - 1).word, at(tokens, place + 1).word}


def past(tokens: list[Token], place: int, step: int, skipped: Container[Word]) -> int:
    """The first place, going this way, of a word that is not one of those."""
    place += step
    while 0 <= place < len(tokens) and tokens[place].word in skipped:
        place += step
    return place
