"""Records how a turn's work came out."""

import asyncio
import logging

from conversations import tasks
from conversations.models import Message
from conversations.turns import endings
from conversations.turns.turn import Turn, TurnOverError
from core.errors import RoleCallError
from core.tasks import enqueue
from inference.errors import MessageRefusedError, ReplyCutOffError
from memory.fading import note_use
from roles.actions import count_use

logger = logging.getLogger(__name__)

Status = Message.Status


def record_outcome(turn: Turn, work: asyncio.Task[str | None]) -> None:
    try:
        finish_reason = work.result()
    except ReplyCutOffError as error:
        conclude(turn, Status.INTERRUPTED, error)
    except RoleCallError as error:
        conclude(turn, Status.FAILED, error)
    except TurnOverError:
        raise
    except Exception:
        logger.exception("Reply %s failed", turn.reply.pk)
        conclude(turn, Status.FAILED, RoleCallError())
    else:
        if finish_reason:
            conclude(turn, Status.COMPLETE, finish_reason=finish_reason)


def conclude(
    turn: Turn, status: Status, error: RoleCallError | None = None, finish_reason: str = ""
) -> None:
    if status == Status.COMPLETE:
        count_use(turn.conversation.assistant_id, turn.role)
    with turn.writing() as log:
        note_use(turn.reply.memory_ids)
        turn.reply.prompt_tokens = turn.meter.prompt_tokens
        turn.reply.completion_tokens = turn.meter.completion_tokens
        turn.reply.finish_reason = finish_reason[:50]
        turn.reply.awaits_indexing = status == Status.COMPLETE and not turn.is_off_record
        if turn.stage_state is not None and status == Status.COMPLETE:
            log.conversation.stage_states[turn.role.pk] = turn.stage_state
        if isinstance(error, MessageRefusedError) and not turn.reply.content:
            # Sent again with every later message, it would get them all refused.
            Message.objects.filter(pk=turn.message.pk).update(
                is_left_out=True, awaits_indexing=False
            )
        endings.end(log, turn.reply, status, error)
    enqueue(tasks.digest_conversation, turn.reply.conversation_id)
