"""The short transaction that accepts a turn. Once it commits, the message cannot be lost."""

import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from django.db.models.functions import Now

from conversations.attachments.sending import attach
from conversations.branching.moving import add_version, fork
from conversations.branching.tree import get_message_in_view
from conversations.errors import IdempotencyKeyReusedError, NotEditableError
from conversations.events.log import LEASE, ConversationLog
from conversations.models import Conversation, Event, Message
from conversations.titles import title_from
from conversations.turns import runner
from conversations.turns.endings import require_idle
from conversations.turns.turn import Turn
from conversations.usage import quotas
from core.db import rows_of
from memory.recall.query import Query

# Nearly always there is none, and this finds that out far sooner than the ORM would.
OBSTACLES = """
    SELECT EXISTS (
        SELECT FROM conversations_message
        WHERE conversation_id = %s AND idempotency_key = %s AND idempotency_key <> ''
    ), EXISTS (SELECT FROM conversations_message WHERE conversation_id = %s AND status = 'running')
"""

# Embedding lets go of the interpreter, so it runs while the message is being stored.
embedders = ThreadPoolExecutor(os.cpu_count(), thread_name_prefix="embedder")


def submit(
    conversation: Conversation,
    content: str,
    idempotency_key: str = "",
    attachment_ids: Sequence[str] = (),
    replacing: str | None = None,
    **turn_options: Any,
) -> Message:
    """Store the user's message, set its turn running, and return the reply to follow.

    If it is `replacing` an earlier one, it begins a branch there, and keeps its attachments.
    """
    early_query = embedders.submit(Query.of, content)
    with ConversationLog.open(conversation.pk) as log:
        [[is_repeated, is_busy]] = rows_of(
            OBSTACLES, conversation.pk, idempotency_key, conversation.pk
        )
        if is_repeated and (earlier := find_earlier(log, idempotency_key, content)):
            return earlier
        if is_busy:
            require_idle(log)
        quotas.check(log.conversation.user_id)
        old = make_way(log, replacing) if replacing else None
        after_seq = log.conversation.last_seq
        message = log.new_message(
            Message.Sender.USER,
            content=content,
            idempotency_key=idempotency_key,
            attachments=old.attachments if old else attach(log.conversation, attachment_ids),
            awaits_indexing=True,
        )
        if old:
            add_version(old, message)
        log.record(Event.Type.MESSAGE, message)
        log.conversation.title = log.conversation.title or title_from(content)
        reply = begin_reply(log, message, after_seq)
        runner.start_on_commit(
            Turn(message, reply, log.conversation.role, early_query, **turn_options)
        )
    return reply


def make_way(log: ConversationLog, message_id: str) -> Message:
    """Set aside a message that is being edited, and all that followed it."""
    old = get_message_in_view(log.conversation, message_id)
    if not old.is_from_user:
        raise NotEditableError
    fork(log, old)
    if old.position == 1 and log.conversation.title == title_from(old.content):
        log.conversation.title = ""
    return old


def find_earlier(log: ConversationLog, idempotency_key: str, content: str) -> Message | None:
    of_any_branch = Message.objects.filter(conversation=log.conversation).order_by("created_at")
    message = of_any_branch.filter(idempotency_key=idempotency_key).first()
    if message and message.content != content:
        raise IdempotencyKeyReusedError
    return of_any_branch.filter(in_reply_to=message).last() if message else None


def begin_reply(
    log: ConversationLog, message: Message, after_seq: int, begins_role: bool = False
) -> Message:
    reply = log.new_message(
        Message.Sender.ASSISTANT,
        status=Message.Status.RUNNING,
        in_reply_to=message,
        after_seq=after_seq,
        begins_role=begins_role,
        lease_expires_at=Now() + LEASE,
    )
    log.record(Event.Type.START, reply)
    return reply
