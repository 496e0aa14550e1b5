"""What a candidate can be asked to be. As in SQL, a missing value is neither a yes nor a no."""

import operator
from functools import reduce
from typing import Annotated, Literal, NamedTuple

import numpy as np
from pydantic import BaseModel, Field

from talent.search.table import Mask, Table


class Truth(NamedTuple):
    yes: Mask
    no: Mask

    @classmethod
    def of(cls, yes: Mask, known: Mask) -> "Truth":
        return cls(yes, known & ~yes)


class Base(BaseModel, frozen=True):
    def leaves(self) -> list["Criterion"]:
        return [self]  # type: ignore[list-item]


class Has(Base, frozen=True):
    """Any of these values."""

    kind: Literal["has"] = "has"
    field: str
    values: tuple[str, ...]
    # As the user put it, for when the values are too many to list, or none.
    words: str = ""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Has) and (self.field, self.values) == (other.field, other.values)

    def __hash__(self) -> int:
        return hash((self.field, self.values))

    def evaluate(self, table: Table) -> Truth:
        known = table.known.get(self.field, table.nobody())
        return Truth.of(table.holding(self.field, self.values), known)


class Range(Base, frozen=True):
    kind: Literal["range"] = "range"
    field: str
    low: float | None = None
    high: float | None = None
    # Whether its one bound is itself left out.
    is_strict: bool = False

    def evaluate(self, table: Table) -> Truth:
        figures = table.figure(self.field)
        is_in_order = operator.lt if self.is_strict else operator.le
        low = -np.inf if self.low is None else self.low
        high = np.inf if self.high is None else self.high
        return Truth.of(is_in_order(low, figures) & is_in_order(figures, high), ~np.isnan(figures))


class Mentions(Base, frozen=True):
    """In their free text."""

    kind: Literal["mentions"] = "mentions"
    field: Literal["text"] = "text"
    phrase: str
    by_meaning: bool = False

    def evaluate(self, table: Table) -> Truth:
        yes = table.meaning(self.phrase).alike if self.by_meaning else table.mentioning(self.phrase)
        return Truth.of(yes, table.has_text())


class People(Base, frozen=True):
    kind: Literal["people"] = "people"
    field: Literal["people"] = "people"
    numbers: tuple[int, ...]
    # Named by the user, the best so many, or the matches of before the pool changed.
    reason: Literal["named", "top", "earlier"] = "named"

    def evaluate(self, table: Table) -> Truth:
        yes = table.among(self.numbers)
        return Truth(yes, ~yes)


class Compound(Base, frozen=True):
    parts: tuple["Criterion", ...]

    @property
    def field(self) -> str:
        """The one that all its parts are about, if there is one."""
        first, *others = {part.field for part in self.parts}
        return "" if others else first

    def leaves(self) -> list["Criterion"]:
        return [leaf for part in self.parts for leaf in part.leaves()]

    def truths(self, table: Table) -> tuple[tuple[Mask, ...], ...]:
        return tuple(zip(*(part.evaluate(table) for part in self.parts), strict=True))


class AllOf(Compound, frozen=True):
    kind: Literal["all"] = "all"

    def evaluate(self, table: Table) -> Truth:
        yeses, noes = self.truths(table)
        return Truth(reduce(operator.and_, yeses), reduce(operator.or_, noes))


class AnyOf(Compound, frozen=True):
    kind: Literal["any"] = "any"

    def evaluate(self, table: Table) -> Truth:
        yeses, noes = self.truths(table)
        return Truth(reduce(operator.or_, yeses), reduce(operator.and_, noes))


class NoneOf(Compound, frozen=True):
    kind: Literal["none"] = "none"

    def evaluate(self, table: Table) -> Truth:
        yeses, noes = self.truths(table)
        return Truth(reduce(operator.and_, noes), reduce(operator.or_, yeses))


Criterion = Annotated[
    Has | Range | Mentions | People | AllOf | AnyOf | NoneOf, Field(discriminator="kind")
]


def joined(kind: type[AllOf] | type[AnyOf], parts: list[Criterion]) -> Criterion:
    flat = [each for part in parts for each in (part.parts if isinstance(part, kind) else [part])]
    return flat[0] if len(flat) == 1 else kind(parts=tuple(flat))


def negated(criterion: Criterion) -> Criterion:
    if isinstance(criterion, NoneOf):
        return joined(AnyOf, list(criterion.parts))
    return NoneOf(parts=criterion.parts if isinstance(criterion, AnyOf) else (criterion,))
