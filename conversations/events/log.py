"""Writes to a conversation. An event is committed before anyone hears of it."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import Any, Self

from django.db import connection, transaction
from django.db.models.functions import Now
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


# What ConversationLog does in five round trips, for the one write that a stream repeats.
# Like it, this locks the conversation before the message.
APPEND = """
    WITH locked AS (
        SELECT last_seq + 1 AS seq FROM conversations_conversation
        WHERE id = %(conversation)s FOR NO KEY UPDATE
    ), reply AS (
        UPDATE conversations_message SET
            content = CASE %(kind)s
                WHEN 'delta' THEN content || %(text)s WHEN 'retract' THEN '' ELSE content END,
            reasoning = CASE %(kind)s
                WHEN 'reasoning' THEN reasoning || %(text)s
                WHEN 'retract' THEN reasoning || content ELSE reasoning END,
            steps = steps || CASE WHEN %(step)s::jsonb IS NULL THEN '{}'
                ELSE jsonb_build_object(%(step)s::jsonb ->> 'number', %(step)s::jsonb) END,
            seq = locked.seq,
            lease_expires_at = now() + %(lease)s
        FROM locked WHERE id = %(reply)s AND status = 'running'
        RETURNING locked.seq
    ), counted AS (
        UPDATE conversations_conversation SET last_seq = reply.seq
        FROM reply WHERE id = %(conversation)s
    )
    INSERT INTO conversations_event (conversation_id, seq, type, message_id, text)
    SELECT %(conversation)s, seq, %(kind)s, %(reply)s, %(text)s FROM reply
    RETURNING seq
"""


def append(reply: Message, kind: str, text: str) -> int | None:
    """Return the new event's number, or None if the reply is no longer running."""
    values: dict[str, Any] = {
        "conversation": reply.conversation_id,
        "reply": reply.pk,
        "kind": kind,
        "text": text,
        "step": text if kind == Event.Type.STEP else None,
        "lease": LEASE,
    }
    with connection.cursor() as cursor:
        cursor.execute(APPEND, values)
        row = cursor.fetchone()
    return row[0] if row else None


def renew_lease(reply: Message) -> bool:
    running = Message.objects.filter(pk=reply.pk, status=Message.Status.RUNNING)
    return bool(running.update(lease_expires_at=Now() + LEASE))
