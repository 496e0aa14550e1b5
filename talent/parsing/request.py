from dataclasses import dataclass, field
from enum import StrEnum

from talent.search.criteria import Criterion
from talent.search.state import Filter, Sort


class Intent(StrEnum):
    NEW_SEARCH = "new_search"
    FILTER_FROM_CURRENT = "filter_from_current"
    FILTER_NEW = "filter_new"
    EXCLUDE = "exclude"
    COMPARE = "compare"
    DESCRIBE = "describe"
    INTERVIEW = "interview"
    UNDO = "undo"


ABOUT_PEOPLE = (Intent.COMPARE, Intent.DESCRIBE, Intent.INTERVIEW)


@dataclass
class References:
    # In the list of matches, from 0, or from -1 backwards.
    places: list[int] = field(default_factory=list)
    # For each name, the numbers of all who bear it.
    named: list[list[int]] = field(default_factory=list)
    # "Him", and "these".
    has_pronoun: bool = False
    has_plural: bool = False

    @property
    def are_definite(self) -> bool:
        return bool(self.places or self.named or self.has_pronoun)


@dataclass
class Request:
    """All that a query asks for. It is read without sight of the session."""

    intent: Intent = Intent.NEW_SEARCH
    filters: list[Filter] = field(default_factory=list)
    # Filters to take away: those that hold one of these criteria, or concern one of these fields.
    dropped: list[Criterion | str] = field(default_factory=list)
    # The same, but with no such filter in force, the criterion is excluded instead.
    removed: list[Criterion] = field(default_factory=list)
    # It says that it is about the current matches.
    narrows: bool = False
    # Its filters take the place of those on the same fields, or are alternatives to them.
    replaces: bool = False
    widens: bool = False
    is_search: bool = True
    # It says "find" or the like, and whom.
    seeks_people: bool = False
    wants_everyone: bool = False
    wants_reset: bool = False
    sort: Sort | None = None
    top: int | None = None
    references: References = field(default_factory=References)
    excluded: References = field(default_factory=References)
    unresolved: list[str] = field(default_factory=list)
    refused: list[str] = field(default_factory=list)
    # Pairs of the user's words and what they were taken for, where that is a guess.
    assumed: list[tuple[str, str]] = field(default_factory=list)

    @property
    def fields(self) -> set[str]:
        """Those that it asks something of, or takes a filter off."""
        criteria = [*(each.criterion for each in self.filters), *self.removed]
        dropped = {each if isinstance(each, str) else each.field for each in self.dropped}
        return dropped | {leaf.field for criterion in criteria for leaf in criterion.leaves()}

    @property
    def changes_search(self) -> bool:
        changes = (self.filters, self.dropped, self.removed, self.sort, self.top)
        points = self.references.are_definite or self.excluded.are_definite
        return any(changes) or self.wants_everyone or points

    @property
    def is_understood(self) -> bool:
        is_command = self.intent in (*ABOUT_PEOPLE, Intent.UNDO) or self.wants_reset
        return is_command or self.changes_search or bool(self.refused)
