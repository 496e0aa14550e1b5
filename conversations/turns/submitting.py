"""The short transaction that accepts a turn. Once it commits, the message cannot be lost."""

import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from django.db.models import Q
from django.db.models.functions import Now

from conversations.attachments.sending import attach
from conversations.errors import IdempotencyKeyReusedError, NothingToRetryError
from conversations.events.log import LEASE, ConversationLog
from conversations.models import Conversation, Event, Message
from conversations.switching import switch_role
from conversations.titles import title_from
from conversations.turns import runner
from conversations.turns.endings import require_idle
from conversations.turns.turn import Turn
from conversations.usage.quotas import check_quota
from memory.recall.query import Query
from memory.store import locked, remove_passages
from roles.access import get_role_of
from roles.choosing.lessons import teach

# Embedding lets go of the interpreter, so it runs while the message is being stored.
embedders = ThreadPoolExecutor(os.cpu_count(), thread_name_prefix="embedder")


def submit(
    conversation: Conversation,
    content: str,
    idempotency_key: str = "",
    attachment_ids: Sequence[str] = (),
    **turn_options: Any,
) -> Message:
    """Store the user's message, set its turn running, and return the reply to follow."""
    early_query = embedders.submit(Query.of, content)
    with ConversationLog.open(conversation.pk) as log:
        if idempotency_key and (earlier := find_earlier(log, idempotency_key, content)):
            return earlier
        require_idle(log)
        check_quota(log.conversation)
        after_seq = log.conversation.last_seq
        message = log.new_message(
            Message.Sender.USER,
            content=content,
            idempotency_key=idempotency_key,
            attachments=attach(log.conversation, attachment_ids),
            awaits_indexing=True,
        )
        log.record(Event.Type.MESSAGE, message)
        log.conversation.title = log.conversation.title or title_from(content)
        reply = begin_reply(log, message, after_seq)
        runner.start_on_commit(
            Turn(message, reply, log.conversation.role, early_query, **turn_options)
        )
    return reply


def retry(conversation: Conversation, role_id: str | None = None) -> Message:
    """Answer the last message again. The old reply stays, out of later prompts.

    Naming a role says that the wrong one answered, which teaches the user's router.
    """
    role = get_role_of(conversation.assistant, role_id) if role_id else None
    with ConversationLog.open(conversation.pk) as log:
        require_idle(log)
        check_quota(log.conversation)
        last = log.conversation.messages.last()
        message = last and last.in_reply_to
        if not last or not message or (last.status == Message.Status.COMPLETE and not role):
            raise NothingToRetryError
        discard(log, last)
        Message.objects.filter(pk=message.pk).update(is_left_out=False)
        has_switched = bool(role and switch_role(log, role, "corrected"))
        reply = begin_reply(log, message, log.conversation.last_seq, begins_role=has_switched)
        early_query = embedders.submit(Query.of, message.content)
        turn = Turn(message, reply, log.conversation.role, early_query)
        turn.is_corrected = role is not None
        turn.has_obeyed = turn.is_corrected or message.is_obeyed
        runner.start_on_commit(turn)
    if role and not conversation.is_temporary:
        teach(conversation.assistant, role, message.content, source=conversation.pk)
    return reply


def discard(log: ConversationLog, reply: Message) -> None:
    """It stays on the page, and has no effect on anything that comes after."""
    with locked(log.conversation.assistant_id) as store:
        Message.objects.filter(pk=reply.pk).update(is_left_out=True, awaits_indexing=False)
        remove_passages(store, Q(message=reply))
    states = log.conversation.stage_states
    if (before := states.get(reply.role_id, {}).get("undo", {}).get(reply.pk)) is not None:
        states[reply.role_id] = before


def find_earlier(log: ConversationLog, idempotency_key: str, content: str) -> Message | None:
    message = log.conversation.messages.filter(idempotency_key=idempotency_key).first()
    if message and message.content != content:
        raise IdempotencyKeyReusedError
    return message.replies.last() if message else None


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
