"""What a search answers, on the page, in the chat and through the API."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from talent.models import Candidate
from talent.search import wording
from talent.search.criteria import Criterion
from talent.search.state import Result

PAGE = 10


@dataclass(frozen=True)
class Chip:
    label: str
    criterion: Criterion
    is_required: bool
    # Who is left after this filter and those before it.
    count: int


@dataclass(frozen=True)
class Evidence:
    criterion: str
    is_met: bool
    found: str


@dataclass(frozen=True)
class Match:
    candidate: Candidate
    score: float
    evidence: list[Evidence]

    @property
    def reason(self) -> str:
        reasons = (each.found or each.criterion for each in self.evidence if each.is_met)
        return "; ".join(dict.fromkeys(reasons)) or wording.headline(self.candidate)


@dataclass
class Outcome:
    session_id: str
    pool_id: str
    pool_size: int
    intent: str = ""
    # Of this answer: nought if the query found nobody, or the people whom it asked about.
    total: int = 0
    matches: list[Match] = field(default_factory=list)
    # These three describe the session as it now stands, which such a query leaves alone.
    current_total: int = 0
    filters: list[Chip] = field(default_factory=list)
    sort: str = ""
    unresolved: list[str] = field(default_factory=list)
    refused: list[str] = field(default_factory=list)
    understanding: str = ""
    suggestions: list[str] = field(default_factory=list)
    # For `describe` and `compare`: `{"field", "label", "values"}`, with a text for each match.
    details: list[dict[str, Any]] = field(default_factory=list)
    # For `interview`: a list for each match.
    questions: list[list[str]] = field(default_factory=list)


def chips_of(result: Result) -> list[Chip]:
    return [
        Chip(
            wording.filter_text(each, result.table),
            each.criterion,
            each.is_required,
            int(left.sum()),
        )
        for each, left in zip(result.state.filters, result.funnel[1:], strict=True)
    ]


def matches_of(result: Result, numbers: Sequence[int]) -> list[Match]:
    """Anyone erased a moment ago is left out."""
    table = result.table
    candidates = Candidate.objects.filter(pool=table.pool_id).defer("terms").in_bulk(numbers)
    conditions = [
        (each.criterion, wording.filter_text(each, table), met)
        for each, met in zip(result.state.filters, result.met, strict=True)
        if each.criterion.field != "people"
    ]
    return [
        Match(
            candidate,
            round(float(result.scores[row]), 3),
            [
                Evidence(label, bool(met[row]), wording.evidence_text(criterion, candidate))
                for criterion, label, met in conditions
            ],
        )
        for number, row in zip(numbers, np.searchsorted(table.numbers, numbers), strict=True)
        if (candidate := candidates.get(number)) and row < len(table)
    ]
