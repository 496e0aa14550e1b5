"""The recruiter's side of a chat. The conversation's id is the search session's."""

import re
from collections.abc import Iterator

from django.db import transaction
from django.urls import reverse
from django.utils import translation
from django.utils.http import urlencode
from django.utils.translation import gettext as _

from conversations.features import Feature, respond
from conversations.markdown import escape
from conversations.materials import Material
from conversations.turns.shortcuts import request_in
from conversations.turns.turn import Turn
from core.models import User
from inference.metering import charged_to
from inference.text import fold
from talent.access import filled_pools, get_shortlist, sessions_of
from talent.materials import material_of, shortlists_of
from talent.models import Candidate, Pool
from talent.parsing.reading import read
from talent.parsing.rephrasing import with_models_help
from talent.parsing.request import Request
from talent.search import sessions
from talent.search.outcome import Match, Outcome
from talent.search.table import table_of
from talent.search.wording import headline

# Spares all other messages a query.
FINDING = re.compile(
    r"\b(?:find|search|looking for|need|want|show|list|any|hir(?:e|ing))\b|[找招征搜]|有没有"
)


class Recruiter(Feature):
    panel_template = "talent/chat_panel.html"

    def materials(self, user: User) -> dict[str, str]:
        return shortlists_of(user)

    def material(self, user: User, material_id: str) -> Material:
        return material_of(get_shortlist(user, material_id))

    def follows_on(self, turn: Turn) -> bool:
        conversation = turn.conversation
        session = sessions_of(conversation.user).filter(key=conversation.pk).first()
        request = session and clearly_read(turn, session.pool)
        return bool(request and request.is_search)

    def recognises(self, turn: Turn) -> bool:
        """No examples could cover every trade, but the user's own pool knows its titles."""
        if not FINDING.search(fold(turn.message.content[: sessions.MAX_QUERY_LENGTH])):
            return False
        pool = filled_pools(turn.conversation.user).first()
        request = pool and clearly_read(turn, pool)
        return bool(request and request.seeks_people and request.filters)

    def answer(self, turn: Turn) -> bool:
        query, user, key = request_in(turn), turn.conversation.user, turn.conversation.pk
        if len(query) > sessions.MAX_QUERY_LENGTH:
            return False
        pool = sessions.pool_for(user, key)
        table = table_of(pool)
        request = read(query, table)
        has_searched = sessions_of(user).filter(key=key).exists()
        # "Compare them" needs a "them".
        has_subject = (
            has_searched
            or request.filters
            or request.seeks_people
            or request.references.named
            or request.refused
        )
        if not (request.is_search and has_subject):
            return False
        with charged_to(user.pk):
            request = with_models_help(request, query, table, turn.role.provider_id)
        # If the turn has been stopped meanwhile, the search does not move either.
        with transaction.atomic(), translation.override(turn.language):
            outcome, exchange = sessions.carry_out(user, key, pool, query, request)
            exchange.reply = turn.reply
            exchange.shown = [match.candidate.number for match in outcome.matches]
            exchange.save(update_fields=["reply", "shown"])
            respond(turn, "\n\n".join(paragraphs(outcome)), gist=outcome.understanding)
        return True


def clearly_read(turn: Turn, pool: Pool) -> Request | None:
    query = turn.message.content
    request = read(query, table_of(pool)) if len(query) <= sessions.MAX_QUERY_LENGTH else None
    return request if request and not request.unresolved else None


def paragraphs(outcome: Outcome) -> Iterator[str]:
    yield escape(outcome.understanding)
    if outcome.questions:
        for match, questions in zip(outcome.matches, outcome.questions, strict=True):
            yield f"**{link(match.candidate)}**"
            yield "\n".join(f"1. {escape(question)}" for question in questions)
    elif outcome.details:
        yield "\n".join(table_lines(outcome))
    elif outcome.matches:
        yield "\n".join(line_of(number, match) for number, match in enumerate(outcome.matches, 1))
    wanted = {"session_id": outcome.session_id} if outcome.filters else {}
    label = _("Open in Talent")
    yield f"[{label}]({reverse('talent')}?{urlencode(wanted)})"


def link(candidate: Candidate) -> str:
    return f"[{escape(candidate.display_name)}]({reverse('candidate', args=[candidate.id])})"


def line_of(number: int, match: Match) -> str:
    """Erasing a candidate removes the one line that links to them."""
    summary = headline(match.candidate)
    found = (each.found for each in match.evidence if each.is_met)
    news = "; ".join(
        text for text in found if text.partition(": ")[2] not in summary or ": " not in text
    )
    details = filter(None, [summary, news])
    return " — ".join([f"{number}. {link(match.candidate)}", *map(escape, details)])


def table_lines(outcome: Outcome) -> Iterator[str]:
    rows = [
        ["", *(link(match.candidate) for match in outcome.matches)],
        ["---"] * (len(outcome.matches) + 1),
        *(list(map(escape, [row["label"], *row["values"]])) for row in outcome.details),
    ]
    return (f"| {' | '.join(row)} |" for row in rows)
