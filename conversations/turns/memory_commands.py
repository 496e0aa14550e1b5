"""Carries out "remember…" and "what do you know about me?"."""

from collections.abc import Iterable
from dataclasses import replace

from django.urls import reverse
from django.utils.translation import gettext as _

from conversations import digesting, tasks
from conversations.markdown import escape
from conversations.turns.forgetting import forget
from conversations.turns.turn import Turn
from core.errors import InvalidInputError
from core.tasks import enqueue
from memory.access import known_to
from memory.commands.forgetting import Certainty, Forget
from memory.models import Memory
from memory.remembering import Draft, commit
from memory.store import locked

MAX_LISTED = 50
MAX_CAUGHT_UP = 20


def remember(turn: Turn, content: str) -> str:
    if turn.conversation.is_temporary:
        raise InvalidInputError(in_temporary_chat())
    assistant = turn.conversation.assistant
    said = replace(digesting.utterance_of(turn.message), role_id=turn.role.pk)
    draft = Draft.heard(assistant.pk, content, said, content)
    with locked(assistant.pk) as store:
        commit(store, assistant, draft)
    return _("I'll remember that: %s") % escape(content)


def in_temporary_chat() -> str:
    return _("A temporary chat neither reads nor changes what I remember.")


def answer(turn: Turn, command: Forget | None) -> str | None:
    """To "forget…", or else to "what do you know?". None if it was no command after all."""
    if turn.conversation.is_temporary:
        is_chat = command and command.certainty == Certainty.POSSIBLE
        return None if is_chat else in_temporary_chat()
    return forget(turn, command) if command else review(turn)


def catch_up(turn: Turn) -> None:
    """The worker may not have learned yet what was said a moment ago."""
    behind = digesting.waiting().filter(conversation__assistant=turn.conversation.assistant_id)
    recent = behind.order_by("-created_at").values_list("conversation", flat=True)[:MAX_CAUGHT_UP]
    for conversation_id in set(recent):
        for said in digesting.digest(conversation_id):
            enqueue(tasks.reflect, said.message_id)


def review(turn: Turn) -> str:
    known = known_to(turn.conversation.assistant, turn.role.pk)
    strongest = list(known.order_by("-is_pinned", "-strength", "-created_at")[:MAX_LISTED])
    if not strongest:
        return _("I don't know anything about you yet. Tell me, or say “remember that…”.")
    sections = [
        f"**{label}**\n\n{listing(alike)}"
        for kind, label in Memory.Type.choices
        if (alike := [memory for memory in strongest if memory.type == kind])
    ]
    counts = {"shown": len(strongest), "total": known.count(), "url": reverse("memories")}
    closing = (
        _("These are %(shown)s of %(total)s. [Memories](%(url)s) has them all.")
        if counts["total"] != counts["shown"]
        else _("Say “forget that…”, or open [Memories](%(url)s), to change any of it.")
    )
    return "\n\n".join([_("This is what I know about you:"), *sections, closing % counts])


def listing(memories: Iterable[Memory]) -> str:
    return "\n".join(f"- {escape(' '.join(memory.content.split()))}" for memory in memories)
