"""The recruiter's side of a chat. The conversation's id is the search session's."""

from collections.abc import Iterator

from django.db import transaction
from django.urls import reverse
from django.utils import translation
from django.utils.http import urlencode
from django.utils.translation import gettext as _

from conversations.features import respond
from conversations.markdown import escape
from conversations.turns.turn import Turn
from talent.access import sessions_of
from talent.models import Candidate
from talent.parsing.reading import read
from talent.parsing.rephrasing import with_models_help
from talent.search import sessions
from talent.search.outcome import Match, Outcome
from talent.search.table import table_of
from talent.search.wording import headline


class Recruiter:
    panel_template = "talent/chat_panel.html"

    def follows_on(self, turn: Turn) -> bool:
        query, conversation = turn.message.content, turn.conversation
        session = sessions_of(conversation.user).filter(key=conversation.pk).first()
        if session is None or len(query) > sessions.MAX_QUERY_LENGTH:
            return False
        request = read(query, table_of(session.pool))
        return request.is_understood and not request.unresolved

    def answer(self, turn: Turn) -> bool:
        query, user, key = turn.message.content, turn.conversation.user, turn.conversation.pk
        if len(query) > sessions.MAX_QUERY_LENGTH:
            return False
        pool = sessions.pool_for(user, key)
        table = table_of(pool)
        request = read(query, table)
        if not request.is_search:
            return False
        request = with_models_help(request, query, table, turn.role.provider_id)
        # If the turn has been stopped meanwhile, the search does not move either.
        with transaction.atomic(), translation.override(turn.language):
            outcome, exchange = sessions.carry_out(user, key, pool, query, request)
            exchange.reply = turn.reply
            exchange.shown = [match.candidate.number for match in outcome.matches]
            exchange.save(update_fields=["reply", "shown"])
            respond(turn, "\n\n".join(paragraphs(outcome)), gist=outcome.understanding)
        return True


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
    yield f"[{_('Open in Talent')}]({reverse('talent')}?{urlencode(wanted)})"


def link(candidate: Candidate) -> str:
    return f"[{escape(candidate.display_name)}]({reverse('candidate', args=[candidate.id])})"


def line_of(number: int, match: Match) -> str:
    """Erasing a candidate removes the one line that links to them."""
    details = dict.fromkeys(filter(None, [headline(match.candidate), match.reason]))
    return " — ".join([f"{number}. {link(match.candidate)}", *map(escape, details)])


def table_lines(outcome: Outcome) -> Iterator[str]:
    rows = [
        ["", *(link(match.candidate) for match in outcome.matches)],
        ["---"] * (len(outcome.matches) + 1),
        *(list(map(escape, [row["label"], *row["values"]])) for row in outcome.details),
    ]
    return (f"| {' | '.join(row)} |" for row in rows)
