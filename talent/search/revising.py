"""The state that a request makes of the one before it."""

from collections.abc import Sequence

from talent import fields
from talent.parsing.request import Intent, Request
from talent.search.criteria import (
    AnyOf,
    Compound,
    Criterion,
    Has,
    NoneOf,
    People,
    Range,
    joined,
    negated,
)
from talent.search.state import Filter, Result, State
from talent.search.table import Table

# A city takes the place of a country, and the other way round.
PLACES = {fields.CITY, fields.COUNTRY}


def revised(
    table: Table, before: State, request: Request, kept: Sequence[int], excluded: Sequence[int]
) -> State:
    filters = [] if request.intent == Intent.NEW_SEARCH else list(before.filters)
    added = [about_last_figure(each, filters) for each in request.filters]
    for unwanted in request.dropped:
        filters = without(filters, unwanted)
    for unwanted in request.removed:
        rest = without(filters, unwanted) if is_in_force(unwanted, filters) else filters
        added += [Filter(criterion=negated(unwanted))] if rest == filters else []
        filters = rest
    if request.intent == Intent.FILTER_NEW:
        filters = [each for each in filters if not each.is_snapshot]
    if request.replaces and not request.dropped:
        filters = replaced(filters, added)
    if request.widens or adds_alternative(table, request, filters):
        filters, added = widened(filters, added)
    # Said again as a must or as a nice-to-have, a criterion changes its standing.
    restated = {each.criterion for each in added if each not in filters}
    filters = [each for each in filters if each.criterion not in restated]
    if kept:
        added.append(Filter(criterion=People(numbers=tuple(kept))))
    if excluded:
        added.append(Filter(criterion=negated(People(numbers=tuple(excluded)))))
    sort = request.sort or (None if request.intent == Intent.NEW_SEARCH else before.sort)
    state = State(sort=sort).having(filters + added)
    if request.top:
        best = People(numbers=tuple(Result(table, state).numbers(slice(request.top))), reason="top")
        state = state.having([*state.filters, Filter(criterion=best)])
    return state


def is_in_force(criterion: Criterion, filters: Sequence[Filter]) -> bool:
    """If so, to "remove" it is to lift its filter. If not, it is to exclude those who meet it."""
    leaves = [leaf for each in filters for leaf in each.criterion.leaves()]
    return any(
        concerns(leaf, criterion) if isinstance(leaf, Has) else leaf == criterion for leaf in leaves
    )


def adds_alternative(table: Table, request: Request, filters: Sequence[Filter]) -> bool:
    """Nobody is in two countries, so "add Japan" cannot narrow."""
    held = {each.criterion.field for each in filters if not isinstance(each.criterion, NoneOf)}
    return (
        request.intent == Intent.FILTER_NEW
        and not request.replaces
        and all(
            isinstance(new := each.criterion, Has)
            and new.field in held
            and new.field != fields.TITLE
            and table.has_one_each(new.field)
            for each in request.filters
        )
    )


def about_last_figure(new: Filter, filters: Sequence[Filter]) -> Filter:
    """ "Make it 8" does not say of what, and may not say which way."""
    criterion = new.criterion
    if not isinstance(criterion, Range) or criterion.field:
        return new
    ranges = [each.criterion for each in filters if isinstance(each.criterion, Range)]
    last = ranges[-1] if ranges else Range(field=fields.YEARS, low=0)
    changes: dict[str, object] = {"field": last.field}
    if criterion.low == criterion.high and None in (last.low, last.high):
        changes |= {"low" if last.low is None else "high": None, "is_strict": last.is_strict}
    return new.model_copy(update={"criterion": criterion.model_copy(update=changes)})


def concerns(criterion: Criterion, unwanted: Criterion | str) -> bool:
    if isinstance(unwanted, str):
        return criterion.field in (PLACES if unwanted in PLACES else {unwanted})
    if isinstance(unwanted, Compound):
        return any(concerns(criterion, part) for part in unwanted.parts)
    if isinstance(criterion, Has) and isinstance(unwanted, Has):
        return criterion.field == unwanted.field and bool(
            set(criterion.values) & set(unwanted.values)
        )
    return criterion == unwanted or (
        isinstance(unwanted, Range) and criterion.field == unwanted.field
    )


def pruned(criterion: Criterion, unwanted: Criterion | str) -> Criterion | None:
    if not isinstance(criterion, Compound):
        return None if concerns(criterion, unwanted) else criterion
    parts = [rest for part in criterion.parts if (rest := pruned(part, unwanted))]
    if not parts or isinstance(criterion, NoneOf):
        return NoneOf(parts=tuple(parts)) if parts else None
    return joined(type(criterion), parts)


def without(filters: Sequence[Filter], unwanted: Criterion | str) -> list[Filter]:
    return [
        Filter(criterion=rest, is_required=each.is_required)
        for each in filters
        if (rest := pruned(each.criterion, unwanted))
    ]


def rival_of(new: Filter, filters: Sequence[Filter]) -> Filter | None:
    """The latest filter on the same field."""
    field = new.criterion.field
    rivals = [each for each in filters if field and concerns(each.criterion, field)]
    alike = [each for each in rivals if not isinstance(each.criterion, NoneOf)]
    return (alike or [None])[-1]


def replaced(filters: list[Filter], added: Sequence[Filter]) -> list[Filter]:
    for new in added:
        rival = rival_of(new, filters)
        if rival and new.criterion.field in PLACES:
            filters = without(filters, fields.CITY)
        filters = [each for each in filters if each != rival]
    return filters


def widened(filters: list[Filter], added: Sequence[Filter]) -> tuple[list[Filter], list[Filter]]:
    rest = []
    for new in added:
        lifted = [each for each in filters if not isinstance(each.criterion, NoneOf)]
        lifted += without([each for each in filters if each not in lifted], new.criterion)
        if set(lifted) != set(filters):
            filters = lifted
        elif rival := rival_of(new, filters):
            either = Filter(criterion=joined(AnyOf, [rival.criterion, new.criterion]))
            filters = [either if each == rival else each for each in filters]
        else:
            rest.append(new)
    return filters, rest
