"""Writes to a conversation. An event is committed before anyone hears of it."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import Any, Self

from django.db import transaction
from django.utils import timezone

from conversations.errors import ConversationNotFoundError
from conversations.events.hub import hub
from conversations.events.payloads import payloads_of
from conversations.models import Conversation, Event, Message
from core.access import get_or_raise
from roles.roster import roster_of

LEASE = timedelta(seconds=10)


class ConversationLog:
    """A locked conversation, and the events that a transaction adds to it."""

    def __init__(self, conversation: Conversation) -> None:
        self.conversation = conversation
        self.events: list[Event] = []
        self.new_messages: list[Message] = []
        if role := roster_of(conversation.assistant).by_id.get(conversation.role_id):
            conversation.role = role

    @classmethod
    @contextmanager
    def open(cls, conversation_id: str) -> Iterator[Self]:
        with transaction.atomic():
            locked = Conversation.objects.select_related("assistant").select_for_update(
                no_key=True, of=["self"]
            )
            log = cls(get_or_raise(locked, conversation_id, ConversationNotFoundError))
            yield log
            if log.events:
                log.save()

    def save(self) -> None:
        self.conversation.updated_at = timezone.now()
        self.conversation.save(
            update_fields=[
                *("role", "is_auto", "stage_states", "title"),
                *("message_count", "last_seq", "updated_at"),
            ]
        )
        Message.objects.bulk_create(self.new_messages)
        Event.objects.bulk_create(self.events)
        news = payloads_of(self.events, {each.message for each in self.events if each.message})
        transaction.on_commit(lambda: hub.announce(self.conversation.pk, news))

    def running_reply(self) -> Message | None:
        return self.conversation.messages.filter(status=Message.Status.RUNNING).first()

    def new_message(self, sender: Message.Sender, **fields: Any) -> Message:
        """In the current role. It is saved with the events."""
        self.conversation.message_count += 1
        message = Message(
            conversation=self.conversation,
            position=self.conversation.message_count,
            sender=sender,
            is_auto=self.conversation.is_auto,
            **fields,
        )
        message.wear(self.conversation.role)
        self.new_messages.append(message)
        return message

    def record(self, kind: Event.Type, message: Message, text: str = "") -> None:
        self.conversation.last_seq += 1
        message.seq = self.conversation.last_seq
        message.setting = self.conversation.setting
        if message not in self.new_messages:
            message.save()
        self.events.append(
            Event(
                conversation=self.conversation,
                seq=message.seq,
                type=kind,
                message=message,
                text=text,
            )
        )

    def notify(self, kind: Event.Type, **facts: Any) -> int:
        """Record an event about the conversation itself, and return its number."""
        self.conversation.last_seq = seq = self.conversation.last_seq + 1
        self.events.append(
            Event(conversation=self.conversation, seq=seq, type=kind, text=json.dumps(facts))
        )
        return seq

    def record_text(self, reply: Message, text: str) -> None:
        reply.content += text
        self.record(Event.Type.DELTA, reply, text)
