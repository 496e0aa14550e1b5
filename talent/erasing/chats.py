"""Rewrites the chats in which a pool was searched, and all that was made from them."""

import json
from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

from django.db.models import Q
from django.utils import translation
from django.utils.translation import gettext as _

from conversations.actions import rename_conversation
from conversations.branching import every_message
from conversations.events.log import ConversationLog
from conversations.models import MAX_TITLE_LENGTH, Conversation, Event, Message
from conversations.titles import title_from
from inference.text import language_of
from memory import forgetting
from memory.models import Source, Store
from memory.passages import reworded
from memory.store import add_passages, locked, remove_passages
from roles.choosing.lessons import unlearn
from roles.models import Lesson
from talent.erasing.traces import Traces
from talent.models import Exchange
from talent.parsing.request import ABOUT_PEOPLE

WORDED = ("content", "retold", "reasoning", "steps")


def scrub_chats(pool_id: str, traces: Traces) -> None:
    # By conversation, and then by the ids of both the question and the reply.
    chats: dict[str, dict[str | None, Exchange]] = defaultdict(dict)
    searches = Exchange.objects.filter(pool=pool_id).select_related("reply").order_by("id")
    for exchange in searches.exclude(reply=None).iterator():
        if reply := exchange.reply:
            chats[reply.conversation_id] |= dict.fromkeys(
                (reply.pk, reply.in_reply_to_id), exchange
            )
    for conversation in Conversation.objects.filter(pk__in=chats).order_by("pk"):
        Scrubbing(conversation, traces, chats[conversation.pk]).run()


@dataclass
class Scrubbing:
    conversation: Conversation
    traces: Traces
    exchanges: dict[str | None, Exchange]
    # The numbers of those whom the whole chat is about.
    subjects: list[int] = field(default_factory=list)

    def run(self) -> None:
        conversation, traces = self.conversation, self.traces
        # Most chats never mention them, and need not be locked.
        if traces.without(conversation.title) == conversation.title and not self.changes():
            return
        lessons = Lesson.objects.filter(assistant=conversation.assistant_id, source=conversation.pk)
        for lesson in lessons:
            if traces.without(lesson.text, self.traces.short_names) != lesson.text:
                unlearn(conversation.assistant_id, pk=lesson.pk)
        with (
            ConversationLog.open(conversation.pk) as log,
            locked(conversation.assistant_id) as store,
        ):
            title = log.conversation.title
            for message, after in self.changes().items():
                # A title can end halfway through a name.
                if title == title_from(message.content):
                    title = title_from(after["content"])
                rewrite(message, after)
                self.scrub_memory(store, message)
            rename_conversation(conversation, traces.without(title)[:MAX_TITLE_LENGTH])

    def changes(self) -> dict[Message, dict[str, Any]]:
        found = {}
        for message in every_message(self.conversation):
            before = {name: getattr(message, name) for name in WORDED}
            told = {name: self.unshown(message, before[name]) for name in ("content", "retold")}
            if (after := self.traces.without(before | told, self.about(message))) != before:
                found[message] = after
        return found

    def about(self, message: Message) -> list[int]:
        exchange = self.exchanges.get(message.pk)
        return exchange.people if exchange else self.subjects

    def unshown(self, message: Message, text: str | None) -> str | None:
        exchange = self.exchanges.get(message.pk)
        if (
            not (text and exchange and self.traces.are_among(exchange.shown))
            or message.is_from_user
        ):
            return text
        if exchange.intent in ABOUT_PEOPLE:
            with translation.override(language_of(exchange.query, fallback="en")):
                return _("This reply was about a candidate who has since been erased.")
        return "\n".join(line for line in text.split("\n") if not self.traces.are_linked_in(line))

    def scrub_memory(self, store: Store, message: Message) -> None:
        if passage := message.passages.first():
            remove_passages(store, Q(message=message))
            add_passages(store, reworded(passage, message.as_told))
        about = self.about(message)
        for source in Source.objects.filter(message=message).select_related("memory"):
            source.quote = self.traces.without(source.quote, about)
            source.save(update_fields=["quote"])
            if self.traces.without(source.memory.content, about) != source.memory.content:
                forgetting.delete(store, Q(pk=source.memory_id))


def rewrite(message: Message, after: dict[str, Any]) -> None:
    for name, value in after.items():
        setattr(message, name, value)
    # Indexing that began with the old text gives up when it finds `retold` changed.
    message.retold = message.as_told
    message.save(update_fields=WORDED)
    # A name can straddle two events, so the last of its type is given the whole text.
    for kind, text in {
        Event.Type.DELTA: message.content,
        Event.Type.REASONING: message.reasoning,
    }.items():
        events = message.events.filter(type=kind).order_by("seq")
        events.update(text="")
        events.filter(seq__in=events.reverse().values("seq")[:1]).update(text=text)
    for event in message.events.filter(type=Event.Type.STEP):
        event.text = json.dumps(message.steps[str(json.loads(event.text)["number"])])
        event.save(update_fields=["text"])
