"""The one write that a stream repeats. Those that come together share a statement and a commit."""

import asyncio
from collections.abc import Sequence
from typing import NamedTuple

from django.db.models.functions import Now

from conversations.events.log import LEASE
from conversations.models import Message
from core.db import in_thread, rows_of

# What ConversationLog does in five round trips. Like it, this locks the conversation first.
APPEND = """
    WITH locked AS (
        SELECT part.*, last_seq + 1 AS seq
        FROM unnest(%s::text[], %s::text[], %s::text[], %s::text[])
            AS part (conversation, reply, kind, text)
        JOIN conversations_conversation chat ON chat.id = part.conversation
        JOIN conversations_message message ON message.id = part.reply AND status = 'running'
        FOR NO KEY UPDATE OF chat, message {}
    ), written AS (
        UPDATE conversations_message SET
            content = CASE kind
                WHEN 'delta' THEN content || text WHEN 'retract' THEN '' ELSE content END,
            reasoning = CASE kind
                WHEN 'reasoning' THEN reasoning || text
                WHEN 'retract' THEN reasoning || content ELSE reasoning END,
            steps = CASE kind WHEN 'step'
                THEN steps || jsonb_build_object(text::jsonb ->> 'number', text::jsonb)
                ELSE steps END,
            seq = locked.seq,
            lease_expires_at = now() + %s
        FROM locked WHERE id = reply
    ), counted AS (
        UPDATE conversations_conversation SET last_seq = seq FROM locked WHERE id = conversation
    )
    INSERT INTO conversations_event (conversation_id, seq, type, message_id, text)
    SELECT conversation, seq, kind, reply, text FROM locked
    RETURNING message_id, seq
"""


class Part(NamedTuple):
    conversation_id: str
    reply_id: str
    kind: str
    text: str


class Batch:
    def __init__(self) -> None:
        self.parts: list[Part] = []
        self.writing = asyncio.create_task(self.write())

    async def write(self) -> dict[str, int]:
        # Lets the other turns that have just woken join.
        await asyncio.sleep(0)
        del gathering[asyncio.get_running_loop()]
        return await in_thread(write, self.parts, waits=False)


gathering: dict[asyncio.AbstractEventLoop, Batch] = {}


async def append(reply: Message, kind: str, text: str) -> int | None:
    """Return the new event's number, or None if the reply is no longer running."""
    part = Part(reply.conversation_id, reply.pk, kind, text)
    if (loop := asyncio.get_running_loop()) not in gathering:
        gathering[loop] = Batch()
    gathering[loop].parts.append(part)
    numbers = await asyncio.shield(gathering[loop].writing)
    if reply.pk not in numbers:
        numbers = await in_thread(write, [part], waits=True)
    return numbers.get(reply.pk)


def write(parts: Sequence[Part], *, waits: bool) -> dict[str, int]:
    """A batch passes over a locked conversation, which would hold up all the others."""
    columns = map(list, zip(*parts, strict=True))
    return dict(rows_of(APPEND.format("" if waits else "SKIP LOCKED"), *columns, LEASE))


def renew_lease(reply: Message) -> bool:
    running = Message.objects.filter(pk=reply.pk, status=Message.Status.RUNNING)
    return bool(running.update(lease_expires_at=Now() + LEASE))
