"""The one way in for the page, the chat and the API. A session's requests take turns."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from django.db import transaction
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from core.errors import InvalidInputError
from core.ids import RandomId
from core.models import User
from inference.metering import charged_to
from inference.text import language_of
from talent.access import get_pool, get_session, pool_to_search, sessions_of
from talent.errors import FilterNotFoundError, SessionNotFoundError
from talent.models import Exchange, Pool, Session
from talent.parsing.reading import read
from talent.parsing.rephrasing import with_models_help
from talent.parsing.request import Intent, Request
from talent.search.answering import Answering
from talent.search.criteria import Criterion, Range
from talent.search.outcome import PAGE, Outcome
from talent.search.state import Filter
from talent.search.table import table_of

MAX_QUERY_LENGTH = 2000
IDLE_LIMIT = timedelta(days=7)

new_key = RandomId("search")


def pool_for(user: User, key: str | None, pool_id: str | None = None) -> Pool:
    if pool_id:
        return get_pool(user, pool_id)
    session = sessions_of(user).filter(key=key).first() if key else None
    return session.pool if session and session.steps else pool_to_search(user)


def search(
    user: User, query: str, key: str | None = None, pool_id: str | None = None, limit: int = PAGE
) -> Outcome:
    pool = pool_for(user, key, pool_id)
    table = table_of(pool)
    with charged_to(user.pk):
        request = with_models_help(read(query, table), query, table)
    return carry_out(user, key or new_key(), pool, query, request, limit)[0]


def carry_out(
    user: User, key: str, pool: Pool, query: str, request: Request, limit: int = PAGE
) -> tuple[Outcome, Exchange]:
    table = table_of(pool)
    language = language_of(query, fallback=translation.get_language() or "")
    with transaction.atomic(), translation.override(language):
        locked = Session.objects.select_for_update()
        session = locked.get_or_create({"pool": pool}, user=user, key=key)[0]
        if session.pool_id != pool.pk:
            session.pool, session.steps, session.focus = pool, [], []
        answering = Answering(session, table, slice(limit))
        outcome = answering.answer(request)
        session.save()
        return outcome, log(answering, query)


def log(answering: Answering, query: str) -> Exchange:
    session, outcome = answering.session, answering.outcome
    return session.exchanges.create(
        pool_id=session.pool_id,
        user_id=session.user_id,
        query=query,
        intent=outcome.intent,
        total=outcome.total,
        unresolved=outcome.unresolved,
        refused=outcome.refused,
        answer=outcome.understanding,
        people=answering.people,
    )


def current(session: Session, page: slice = slice(PAGE)) -> Outcome:
    """The matches as they stand. Changes nothing."""
    answering = Answering(session, table_of(session.pool), page)
    answering.list_matches()
    return answering.finish()


def all_matches(session: Session) -> list[int]:
    """Their numbers, best first."""
    return Answering(session, table_of(session.pool)).current.numbers() if session.steps else []


@contextmanager
def editing(user: User, key: str, place: int) -> Iterator[tuple[Answering, list[Filter]]]:
    """Change the list of filters, and the search follows."""
    table = table_of(get_session(user, key).pool)
    with transaction.atomic():
        locked = Session.objects.select_for_update().filter(user=user, pool=table.pool_id)
        if (session := locked.filter(key=key).first()) is None:
            raise SessionNotFoundError(id=key)
        answering = Answering(session, table)
        filters = list(answering.current.state.filters)
        if place >= len(filters):
            raise FilterNotFoundError(place=place)
        yield answering, filters
        answering.outcome.intent = Intent.FILTER_NEW
        answering.try_state(answering.current.state.having(filters))
        answering.finish()
        session.save()
        log(answering, "")


def remove_filter(user: User, key: str, place: int) -> Outcome:
    with editing(user, key, place) as (answering, filters):
        del filters[place]
    return answering.outcome


def change_filter(
    user: User, key: str, place: int, is_required: bool | None = None, **bounds: float | None
) -> Outcome:
    """A range's `low` and `high` can be moved, and any filter made a must or nice to have."""
    with editing(user, key, place) as (answering, filters):
        criterion = filters[place].criterion
        if bounds:
            criterion = moved(criterion, bounds)
        standing = filters[place].is_required if is_required is None else is_required
        filters[place] = Filter(criterion=criterion, is_required=standing)
    return answering.outcome


def moved(criterion: Criterion, bounds: dict[str, float | None]) -> Range:
    if not isinstance(criterion, Range):
        raise InvalidInputError(_("Only a range has bounds to change."))
    low, high = bounds.get("low", criterion.low), bounds.get("high", criterion.high)
    if low is None and high is None:
        raise InvalidInputError(_("A range needs at least one bound."))
    is_strict = criterion.is_strict and None in (low, high)
    return Range(field=criterion.field, low=low, high=high, is_strict=is_strict)


def clear_idle_sessions() -> None:
    Session.objects.filter(updated_at__lt=timezone.now() - IDLE_LIMIT).delete()
