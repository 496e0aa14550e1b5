"""Carries out "forget…" when it is plain and clear, and otherwise asks first."""

from collections.abc import Iterable, Sequence
from typing import TypedDict

from django.db.models import Q
from django.urls import reverse
from django.utils.translation import gettext as _

from conversations import retelling
from conversations.markdown import escape
from conversations.models import Message
from conversations.turns.turn import Turn
from memory import editing, forgetting
from memory.commands.choosing import Choice
from memory.commands.forgetting import Certainty, Forget
from memory.commands.matching import Part, matching
from memory.mentions import Fact, is_mentioned
from memory.models import Memory
from memory.store import locked

MAX_OFFERED = 20


class Item(TypedDict):
    # None for what only past turns say.
    memory: str | None
    text: str


def forget(turn: Turn, command: Forget) -> str | None:
    """None if it was ordinary chat after all."""
    if command.is_everything:
        sentence = _("That cannot be undone, so please do it in [Memories](%s), under Settings.")
        return sentence % reverse("memory-settings")
    if not command.subject:
        return forget_latest(turn, command.certainty)
    assistant = turn.conversation.assistant
    found = matching(assistant, turn.role.pk, command.subject)
    if found.is_clear and command.certainty == Certainty.PLAIN:
        return delete(turn, items_of(found.named))
    if not found.named and command.certainty == Certainty.POSSIBLE:
        return None
    items = items_of([*found.named, *found.guessed])
    if not found.named and is_mentioned(assistant.pk, Fact(command.subject)):
        items.insert(0, Item(memory=None, text=command.subject))
    if not items:
        return _("I have no memory of that.")
    question = ask(turn, items, together=found.is_clear and command.certainty == Certainty.POSSIBLE)
    return question if found.named else " ".join([_("I have no memory of exactly that."), question])


def forget_latest(turn: Turn, certainty: Certainty) -> str | None:
    earlier = turn.conversation.messages.filter(position__lt=turn.message.position)
    latest = earlier.filter(sender=Message.Sender.USER).last()
    if latest is None or latest.is_left_out:
        return None
    stated = Memory.objects.filter(sources__message=latest)
    is_new = Q(created_at=latest.created_at)
    new, repeated = whole(stated.filter(is_new)), whole(stated.exclude(is_new))
    if certainty != Certainty.PLAIN:
        return ask(turn, new, together=True) if new else None
    responses = [delete(turn, new) if new else _("I've forgotten your last message.")]
    with locked(turn.conversation.assistant_id) as store:
        retelling.silence(store, earlier.filter(position__gte=latest.position))
    retelling.untitle(latest, "")
    if repeated:
        responses += [_("I knew some of it before."), ask(turn, repeated, together=True)]
    return "\n\n".join(responses)


def items_of(parts: Sequence[Part]) -> list[Item]:
    return [Item(memory=part.memory.pk, text=part.claim.text) for part in parts]


def whole(memories: Iterable[Memory]) -> list[Item]:
    return [Item(memory=memory.pk, text=memory.content) for memory in memories]


def ask(turn: Turn, items: list[Item], *, together: bool) -> str:
    """If they go `together`, "yes" is an answer."""
    items, together = items[:MAX_OFFERED], together or len(items) == 1
    turn.reply.offer = {"items": items, "together": together}
    lines = [f"{number}. {label_of(item)}" for number, item in enumerate(items, 1)]
    question = (
        _("Shall I forget this? Say “yes” or “no”.")
        if together
        else _("Which of these shall I forget? Say the numbers, “all” or “none”.")
    )
    return "\n\n".join([question, "\n".join(lines)])


def settle(turn: Turn, question: Message, choice: Choice) -> str:
    items, together = question.offer["items"], question.offer["together"]
    if choice.is_refusal:
        return _("I've forgotten nothing.")
    if choice.is_all or (together and not choice.numbers):
        return delete(turn, items)
    chosen = [item for number, item in enumerate(items, 1) if number in choice.numbers]
    if chosen and len(chosen) == len(choice.numbers):
        return delete(turn, chosen)
    return ask(turn, items, together=together)


def delete(turn: Turn, items: Sequence[Item]) -> str:
    assistant_id, gone = turn.conversation.assistant_id, []
    with locked(assistant_id) as store:
        for item in items:
            memory = Memory.objects.filter(assistant=assistant_id, pk=item["memory"]).first()
            if item["memory"] is None:
                forgetting.strike(store, item["text"])
            # It may have been edited or deleted since it was offered.
            elif not (memory and editing.forget_part(memory, item["text"])):
                continue
            gone.append(f"- {label_of(item)}")
    if not gone:
        return _("I have no memory of that.")
    return "\n\n".join([_("I've forgotten this:"), "\n".join(gone)])


def label_of(item: Item) -> str:
    text = escape(" ".join(item["text"].split()))
    return text if item["memory"] else _("What our conversations say about “%s”") % text
