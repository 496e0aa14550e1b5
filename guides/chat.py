"""The guide's side of a chat."""

from contextlib import nullcontext

from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext as _

from conversations.attachments.prompting import pictures_in
from conversations.features import Feature, respond
from conversations.markdown import escape
from conversations.turns.shortcuts import request_in
from conversations.turns.turn import Turn
from guides import starting
from guides.answering.wording import Wording
from guides.finding import ASKS_FOR_GUIDANCE, ASKS_FOR_LIST, has
from guides.models import Guide, Session
from guides.reading.moves import Move, read_move
from guides.reading.questions import read_question
from guides.reading.reports import asks, report_in
from guides.reading.trouble import tells_of_trouble
from guides.returning import LEAVES, ends_aside, returned_to, tasks_of
from guides.talking import MAX_TEXT_LENGTH, reply_to
from guides.tracking import looking, sessions
from guides.tracking.observing import evidence_in
from inference import images
from memory.commands import forgetting, remembering

MAX_LISTED = 20


class Guiding(Feature):
    panel_template = "guides/chat_panel.html"

    def follows_on(self, turn: Turn) -> bool:
        text = turn.message.content.strip()
        if read_move(text) or starting.is_list_to_follow(text):
            return True
        session = session_of(turn)
        if not session or len(text) > MAX_TEXT_LENGTH or is_about_memory(text):
            return False
        if is_about_steps(text) or has(LEAVES, text) or returned_to(turn, text):
            return True
        return not session.is_finished and (
            tells_of_trouble(text, "") or bool(evidence_in(session, text))
        )

    def recognises(self, turn: Turn) -> bool:
        return bool(starting.asked_for(turn, turn.message.content))

    def takes_back(self, turn: Turn) -> bool:
        text = turn.message.content.strip()
        if has(ASKS_FOR_GUIDANCE, text.partition("\n")[0]) and starting.is_list_to_follow(text):
            return True
        return bool(returned_to(turn, text)) or ends_aside(turn, text)

    def answer(self, turn: Turn) -> bool:
        text, session = request_in(turn), session_of(turn)
        with translation.override(turn.language):
            if session and has(LEAVES, text):
                leave(turn, session)
            elif not read_move(text) and (earlier := returned_to(turn, text)):
                take_up(turn, earlier)
            elif guide := guide_to_start(turn, text, session):
                begin(turn, guide)
            elif not text or has(ASKS_FOR_LIST, text) or (not session and is_about_steps(text)):
                list_guides(turn)
            elif session and is_for(session, text):
                carry_on(turn, session, text)
            else:
                return False
        return True


def session_of(turn: Turn) -> Session | None:
    return next(iter(tasks_of(turn)), None)


def is_about_memory(text: str) -> bool:
    return bool(remembering.parse(text) or forgetting.parse(text))


def last_reply_of(turn: Turn, *, by_model: bool = False) -> str:
    """A feature's own replies are the ones with a gist."""
    earlier = turn.conversation.messages.filter(is_left_out=False)
    last = earlier.filter(position=turn.message.position - 1).first()
    return last.as_told if last and not (by_model and last.retold) else ""


def is_about_steps(text: str) -> bool:
    return len(text) <= MAX_TEXT_LENGTH and bool(read_move(text) or read_question(text).is_plain)


def is_for(session: Session, text: str) -> bool:
    """After the end, and for a mere "thanks", the role talks as any other does."""
    if is_about_steps(text):
        return True
    return (
        len(text) <= MAX_TEXT_LENGTH
        and not session.is_finished
        and bool(asks(text) or report_in(text) or tells_of_trouble(text, ""))
        and not has(ASKS_FOR_GUIDANCE, text)
    )


def guide_to_start(turn: Turn, text: str, session: Session | None) -> Guide | None:
    """A pasted list, the list that the model has just written, or a guide by its name."""
    under_way = session if session and not session.is_finished else None
    if is_about_steps(text):
        is_go_ahead = read_move(text) == Move(to=1)
        written = last_reply_of(turn, by_model=True) if is_go_ahead else ""
        return starting.from_list(turn, written)
    if starting.is_list_to_follow(text):
        return starting.from_list(turn, text)
    guide = starting.asked_for(turn, text, by_name_alone=not session)
    return None if guide and under_way and guide.name == under_way.name else guide


def begin(turn: Turn, guide: Guide) -> None:
    with turn.writing():
        session = sessions.start(turn.conversation.user, guide, 1, turn.conversation)
        hint = _("Tell me what you are doing, ask anything, or say “done” to go on.")
        say(turn, session, f"{Wording(session).arrival()}\n{hint}")


def leave(turn: Turn, session: Session) -> None:
    with turn.writing():
        session.delete()
        text = _("All right, we'll stop here.")
        respond(turn, text, gist=text)


def take_up(turn: Turn, session: Session) -> None:
    session.save(update_fields=["updated_at"])
    say(turn, session, Wording(session).arrival())


def carry_on(turn: Turn, session: Session, text: str) -> None:
    for image_url in pictures_in(turn.message.attachments, images.LONG_SIDE):
        looking.keep_latest(session, image_url)
    # A move and its reply are stored together, so that a retry cannot make it twice.
    with turn.writing() if read_move(text) else nullcontext():
        reply = reply_to(session, text, last_reply=last_reply_of(turn)[:MAX_TEXT_LENGTH])
        say(turn, reply.session, reply.response, _("State Query") if reply.answers_question else "")


def say(turn: Turn, session: Session, text: str, label: str = "") -> None:
    link = f"[{escape(session.name)}]({reverse('task', args=[session.pk])})"
    lines = map(escape, filter(None, text.splitlines()))
    respond(turn, "\n\n".join([*lines, " · ".join(filter(None, [label, link]))]), gist=text)


def list_guides(turn: Turn) -> None:
    names = "\n".join(f"- {escape(guide.name)}" for guide in starting.offered(turn)[:MAX_LISTED])
    hint = _(
        "Name a guide to start it, or paste a numbered list of steps. [Guides](%s) has them all."
    )
    respond(
        turn,
        "\n\n".join(filter(None, [names, hint % reverse("guides")])),
        gist=_("I listed the guides."),
    )
