"""Ends a turn. Any process may, since all the text that was shown is already stored."""

from contextlib import suppress

from django.db.models import BooleanField, ExpressionWrapper, Q, QuerySet
from django.db.models.functions import Now

from conversations.errors import ConversationNotFoundError, TurnAbandonedError, TurnRunningError
from conversations.events.log import ConversationLog
from conversations.models import Event, Message
from core.errors import RoleCallError

Status = Message.Status


def end(
    log: ConversationLog, reply: Message, status: Status, error: RoleCallError | None = None
) -> None:
    reply.status = status
    reply.error = error.as_dict() if error else None
    reply.lease_expires_at = None
    for step in reply.steps.values():
        if step["status"] == "running":
            step["status"] = "stopped"
    log.record(Event.Type.DONE, reply)


def stop_turn(conversation_id: str) -> Message | None:
    with ConversationLog.open(conversation_id) as log:
        if reply := log.running_reply():
            end(log, reply, Status.STOPPED)
    return reply


def running_replies() -> QuerySet[Message]:
    """Leases are judged by the database's clock, the only one that all processes share."""
    expired = ExpressionWrapper(Q(lease_expires_at__lt=Now()), BooleanField())
    return Message.objects.filter(status=Status.RUNNING).annotate(is_abandoned=expired)


def require_idle(log: ConversationLog) -> None:
    for reply in running_replies().filter(conversation=log.conversation):
        if not reply.is_abandoned:  # type: ignore[attr-defined]
            raise TurnRunningError(message_id=reply.pk)
        end(log, reply, Status.INTERRUPTED, TurnAbandonedError())


def interrupt_abandoned_turns(conversation_id: str | None = None) -> bool:
    """End the turns whose process has died, and say whether any other is still running."""
    replies = running_replies()
    if conversation_id:
        replies = replies.filter(conversation=conversation_id)
    turns = dict(replies.values_list("conversation_id", "is_abandoned"))  # type: ignore[misc]
    for abandoned in filter(turns.get, turns):
        with (
            suppress(ConversationNotFoundError, TurnRunningError),
            ConversationLog.open(abandoned) as log,
        ):
            require_idle(log)
    return not all(turns.values())


def interrupt_running_turns() -> None:
    running_replies().update(lease_expires_at=Now())
    interrupt_abandoned_turns()
