"""The short transaction that accepts a turn. Once it commits, the message cannot be lost."""

import os
from concurrent.futures import Future, ThreadPoolExecutor

from django.db.models.functions import Now
from django.utils.text import Truncator

from conversations.errors import IdempotencyKeyReusedError, NothingToRetryError
from conversations.events.log import LEASE, ConversationLog
from conversations.models import Conversation, Event, Message
from conversations.turns import runner
from conversations.turns.endings import require_idle
from conversations.turns.turn import Turn
from memory.recall import Query

TITLE_LENGTH = 60

# Embedding lets go of the interpreter, so it runs while the message is being stored.
embedders = ThreadPoolExecutor(os.cpu_count(), thread_name_prefix="embedder")


def submit(conversation: Conversation, content: str, idempotency_key: str = "") -> Message:
    """Store the user's message, set its turn running, and return the reply to follow."""
    early_query = embedders.submit(Query.of, content)
    with ConversationLog.open(conversation.pk) as log:
        if idempotency_key and (earlier := find_earlier(log, idempotency_key, content)):
            return earlier
        require_idle(log)
        after_seq = log.conversation.last_seq
        message = log.new_message(
            Message.Sender.USER,
            content=content,
            idempotency_key=idempotency_key,
            awaits_indexing=True,
        )
        log.record(Event.Type.MESSAGE, message)
        log.conversation.title = log.conversation.title or title_from(content)
        return begin_reply(log, message, after_seq, early_query)


def retry(conversation: Conversation) -> Message:
    """Answer the last message again. The unfinished reply stays, out of later prompts."""
    with ConversationLog.open(conversation.pk) as log:
        require_idle(log)
        last = log.conversation.messages.last()
        if not last or not last.in_reply_to or last.status == Message.Status.COMPLETE:
            raise NothingToRetryError
        early_query = embedders.submit(Query.of, last.in_reply_to.content)
        return begin_reply(log, last.in_reply_to, log.conversation.last_seq, early_query)


def find_earlier(log: ConversationLog, idempotency_key: str, content: str) -> Message | None:
    message = log.conversation.messages.filter(idempotency_key=idempotency_key).first()
    if message and message.content != content:
        raise IdempotencyKeyReusedError
    return message.replies.last() if message else None


def begin_reply(
    log: ConversationLog, message: Message, after_seq: int, early_query: Future[Query]
) -> Message:
    reply = log.new_message(
        Message.Sender.ASSISTANT,
        status=Message.Status.RUNNING,
        in_reply_to=message,
        after_seq=after_seq,
        lease_expires_at=Now() + LEASE,
    )
    log.record(Event.Type.START, reply)
    runner.start_on_commit(Turn(message, reply, log.conversation.role, early_query))
    return reply


def title_from(content: str) -> str:
    return Truncator(" ".join(content[: 10 * TITLE_LENGTH].split())).chars(TITLE_LENGTH)
