"""A session, as the page and the chat's panel show it."""

from typing import Any

from django.core.paginator import Paginator
from django.db.models import OuterRef, QuerySet, Subquery

from core.models import User
from talent import exporting, fields
from talent.access import sessions_of
from talent.models import Exchange, Pool, Session
from talent.pages.people import Comparison, cards_of
from talent.parsing.request import ABOUT_PEOPLE, Intent
from talent.search.answering import Answering
from talent.search.outcome import PAGE, matches_of
from talent.search.profiles import questions_for
from talent.search.sessions import current
from talent.search.table import table_of

EXCHANGES_SHOWN = 50


def matches(session: Session, number: str | None = None, size: int = PAGE) -> dict[str, Any]:
    total = answering(session).current.total if session.steps else 0
    page = Paginator(range(total), size).get_page(number)
    outcome = current(session, slice(size * (page.number - 1), size * page.number))
    cards = cards_of([match.candidate for match in outcome.matches])
    return {
        "session": session,
        "outcome": outcome,
        "page": page,
        "rows": list(zip(page, cards, outcome.matches, strict=False)),
        "can_export": total <= exporting.MAX_ROWS,
        # A yes or no is kept as a range, but has no bounds worth moving.
        "flags": [key for key, kind in session.pool.columns.items() if kind == fields.Kind.FLAG],
        "levels": fields.LEVELS,
    }


def dialogue(session: Session) -> dict[str, Any]:
    """The conversation, and the people whom its last question was about."""
    latest = list(session.exchanges.filter(pool=session.pool_id)[:EXCHANGES_SHOWN])
    context: dict[str, Any] = {"exchanges": latest[::-1]}
    if latest and latest[0].intent in ABOUT_PEOPLE:
        people = matches_of(answering(session).current, latest[0].people)
        if latest[0].intent == Intent.INTERVIEW:
            context["interviews"] = [(each.candidate, questions_for(each)) for each in people]
        elif people:
            context["comparison"] = Comparison([each.candidate for each in people])
    return context


def answering(session: Session) -> Answering:
    return Answering(session, table_of(session.pool))


def recent_searches(user: User, pool: Pool) -> QuerySet[Session]:
    first = Exchange.objects.filter(session=OuterRef("pk"), pool=pool).order_by("id")
    sessions = sessions_of(user).filter(pool=pool).exclude(steps=[]).defer("steps", "matches")
    return sessions.annotate(opening=Subquery(first.values("query")[:1]))
