"""A search as it stands, and the candidates that it gives."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel

from talent import fields
from talent.search.criteria import Criterion, People, Range
from talent.search.table import Mask, Rows, Table

MAX_FILTERS = 50
# Of a criterion's weight, what is earned by how well it is met and not merely that it is.
DEGREE_SHARE = 0.5


class Filter(BaseModel, frozen=True):
    criterion: Criterion
    # If not, it is nice to have, and only ranks.
    is_required: bool = True

    @property
    def is_snapshot(self) -> bool:
        """It holds some earlier matches, not a condition that others could meet."""
        return isinstance(self.criterion, People) and self.criterion.reason != "named"


class Sort(BaseModel, frozen=True):
    field: str
    is_descending: bool = True


class State(BaseModel, frozen=True):
    filters: tuple[Filter, ...] = ()
    sort: Sort | None = None

    def is_within(self, other: "State") -> bool:
        return all(each in self.filters for each in other.filters if each.is_required)

    def having(self, filters: list[Filter]) -> "State":
        return State(filters=tuple(dict.fromkeys(filters)), sort=self.sort)


@dataclass
class Result:
    table: Table
    state: State

    @cached_property
    def met(self) -> list[Mask]:
        return [each.criterion.evaluate(self.table).yes for each in self.state.filters]

    @cached_property
    def passing(self) -> list[Mask]:
        pairs = zip(self.state.filters, self.met, strict=True)
        return [met if each.is_required else ~self.table.nobody() for each, met in pairs]

    @cached_property
    def funnel(self) -> list[Mask]:
        """Everyone, and then those left after each filter."""
        return list(np.logical_and.accumulate([~self.table.nobody(), *self.passing]))

    @property
    def total(self) -> int:
        return int(self.funnel[-1].sum())

    def total_without(self, place: int) -> int:
        others = [mask for each, mask in enumerate(self.passing) if each != place]
        return int(np.logical_and.reduce([~self.table.nobody(), *others]).sum())

    @cached_property
    def scores(self) -> NDArray[np.floating]:
        """From 0 to 1: the mean of how well each criterion is met."""
        degrees = [
            met * self.degree(each.criterion)
            for each, met in zip(self.state.filters, self.met, strict=True)
            if each.criterion.field != "people"
        ]
        return np.mean(degrees, axis=0) if degrees else np.ones(len(self.table))

    def degree(self, criterion: Criterion) -> NDArray[np.floating] | float:
        if not (isinstance(criterion, Range) and criterion.field.startswith(fields.TRAIT)):
            return 1.0
        share = np.nan_to_num(self.table.figure(criterion.field)) / 100
        return 1 - DEGREE_SHARE * (share if criterion.low is None else 1 - share)

    @cached_property
    def rows(self) -> Rows:
        """Best first. Those with no value to sort by come last."""
        rows = np.flatnonzero(self.funnel[-1])
        rows = rows[np.argsort(-self.scores[rows], kind="stable")]
        if sort := self.state.sort:
            rows = rows[np.argsort(self.sort_key(sort)[rows], kind="stable")]
        return rows

    def sort_key(self, sort: Sort) -> NDArray[np.floating]:
        return self.table.figure(sort.field) * (-1 if sort.is_descending else 1)

    def numbers(self, places: slice = slice(None)) -> list[int]:
        return self.table.numbers[self.rows[places]].tolist()
