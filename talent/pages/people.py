"""Candidates, as cards and side by side."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle
from typing import Any

from django.db.models import prefetch_related_objects

from talent import fields
from talent.models import Candidate
from talent.search.profiles import details_of
from talent.search.wording import headline, value_text

# The roles' colours, in an order in which neighbours differ most.
COLOURS = (0, 3, 2, 1, 4, 7, 6, 5)


@dataclass(frozen=True)
class Card:
    candidate: Candidate

    @property
    def headline(self) -> str:
        return headline(self.candidate)

    @property
    def years(self) -> str:
        return value_text(fields.YEARS, self.candidate.values.get(fields.YEARS, ""))

    @property
    def skills(self) -> list[str]:
        return self.candidate.values.get(fields.SKILLS, [])

    @property
    def is_link_safe(self) -> bool:
        return self.candidate.url.lower().startswith(("http://", "https://"))


def cards_of(people: Sequence[Candidate]) -> list[Card]:
    prefetch_related_objects(people, "shortlists")
    return list(map(Card, people))


@dataclass(frozen=True)
class Bar:
    name: str
    colour: int
    score: float | None


@dataclass(frozen=True)
class Comparison:
    """Traits go in a chart, and the rest in a table."""

    people: Sequence[Candidate]

    @property
    def rows(self) -> list[dict[str, Any]]:
        return [row for row in details_of(self.people) if not row["field"].startswith(fields.TRAIT)]

    @property
    def traits(self) -> list[tuple[str, list[Bar]]]:
        keys = {key for each in self.people for key in each.values if key.startswith(fields.TRAIT)}
        return [(fields.label_of(key), self.bars(key)) for key in sorted(keys)]

    def bars(self, key: str) -> list[Bar]:
        return [
            Bar(each.display_name, colour, each.values.get(key))
            for each, colour in zip(self.people, cycle(COLOURS))
        ]
