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
    moves_bounds = request.widens and all(is_bound(each.criterion) for each in added)
    if (request.replaces or moves_bounds) and not request.dropped:
        filters = replaced(filters, added)
    if request.widens or (request.intent == Intent.FILTER_NEW and not request.replaces):
        filters, added = widened(table, filters, added, always=request.widens)
    if not (request.narrows or request.intent == Intent.EXCLUDE):
        filters = [old for old in filters if not any(overrules(table, new, old) for new in added)]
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


def overrules(table: Table, new: Filter, old: Filter) -> bool:
    """A second budget replaces the first, as does a second country, or the opposite of a skill."""
    now, was = new.criterion, old.criterion
    if not (new.is_required and old.is_required) or now == was:
        return False
    if isinstance(now, Range) and isinstance(was, Range) and now.field == was.field:
        return (now.low is None) == (was.low is None) and (now.high is None) == (was.high is None)
    return negated(now) == was or are_incompatible(table, now, was)


def are_incompatible(table: Table, new: Criterion, old: Criterion) -> bool:
    """Nobody is in two countries."""
    concerned = {leaf.field for leaf in new.leaves() + old.leaves()}
    is_one_each = all(field == fields.EDUCATION or table.has_one_each(field) for field in concerned)
    if not (is_one_each and (len(concerned) == 1 or concerned == PLACES)) or isinstance(
        new, NoneOf
    ):
        return False
    return not (new.evaluate(table).yes & old.evaluate(table).yes).any()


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
        is_any_trait = unwanted == fields.TRAIT and criterion.field.startswith(unwanted)
        return is_any_trait or criterion.field in (PLACES if unwanted in PLACES else {unwanted})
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
    return alike[-1] if alike else None


def replaced(filters: list[Filter], added: Sequence[Filter]) -> list[Filter]:
    for new in added:
        rival = rival_of(new, filters)
        if rival and new.criterion.field in PLACES:
            filters = without(filters, fields.CITY)
        filters = [each for each in filters if each != rival]
    return filters


def widened(
    table: Table, filters: list[Filter], added: Sequence[Filter], *, always: bool
) -> tuple[list[Filter], list[Filter]]:
    """The filters, and those of the new ones that widen none of them."""
    rest = []
    for new in added:
        exclusions = [each for each in filters if isinstance(each.criterion, NoneOf)]
        left, rival = without(exclusions, new.criterion), rival_of(new, filters)
        if always and left != exclusions:
            filters = [each for each in filters if each not in exclusions] + left
        elif (
            rival
            and not is_bound(new.criterion)
            and (always or are_incompatible(table, new.criterion, rival.criterion))
        ):
            either = Filter(criterion=joined(AnyOf, [rival.criterion, new.criterion]))
            filters = [either if each == rival else each for each in filters]
        else:
            rest.append(new)
    return filters, rest


def is_bound(criterion: Criterion) -> bool:
    return isinstance(criterion, Range) and criterion.low != criterion.high
