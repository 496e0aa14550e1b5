"""Runs turns as tasks of the web process, apart from the connections that started them."""

import asyncio
import logging
import math
from contextlib import suppress
from datetime import tzinfo

from django.conf import settings
from django.db import transaction
from django.utils import timezone, translation

from conversations.errors import TurnAbandonedError
from conversations.events.hub import hub
from conversations.models import Message
from conversations.turns import admission, endings
from conversations.turns.answering import answer
from conversations.turns.concluding import conclude, record_outcome
from conversations.turns.output import Output
from conversations.turns.turn import Turn, TurnOverError
from core.db import in_thread
from core.logs.request_ids import fresh_context

logger = logging.getLogger(__name__)

# Text is saved at once, then in batches that grow with the load, to keep the cost bounded.
BEAT, TURNS_PER_BEAT = 0.08, 10
MAX_SAVE_INTERVAL = 1

running: dict[str, asyncio.Task[None]] = {}


def start_on_commit(turn: Turn) -> None:
    loop = hub.loop
    if loop is None:
        raise RuntimeError("Turns need an ASGI server with lifespan events: use `rolecall serve`.")
    arguments = (
        turn,
        translation.get_language() or settings.LANGUAGE_CODE,
        timezone.get_current_timezone(),
    )
    transaction.on_commit(
        lambda: loop.call_soon_threadsafe(start, *arguments, context=fresh_context())
    )
    transaction.on_commit(admission.let_next_in)


def start(turn: Turn, language: str, zone: tzinfo) -> None:
    reply_id = turn.reply.pk
    running[reply_id] = task = asyncio.create_task(
        run(turn, language, zone), name=turn.reply.conversation_id
    )
    task.add_done_callback(lambda _: running.pop(reply_id))


def stop(conversation_id: str) -> Message | None:
    """A turn in another process finds out at its next write."""
    reply = endings.stop_turn(conversation_id)
    if reply and (task := running.get(reply.pk)):
        task.get_loop().call_soon_threadsafe(task.cancel)
    return reply


async def run(turn: Turn, language: str, zone: tzinfo) -> None:
    translation.activate(language)
    timezone.activate(zone)
    output = Output(turn)
    work = asyncio.create_task(answer(turn, output))
    work.add_done_callback(lambda _: output.wake())
    try:
        while not work.done():
            if await output.save_when_ready():
                await asyncio.wait([work], timeout=until_next_save())
        await output.save()
        await in_thread(record_outcome, turn, work)
    except TurnOverError:
        pass
    except asyncio.CancelledError:
        work.cancel()
        with suppress(TurnOverError):
            await in_thread(conclude, turn, Message.Status.INTERRUPTED, TurnAbandonedError())
        raise
    except Exception:
        logger.exception("Could not save reply %s; it will be marked interrupted", turn.reply.pk)
    finally:
        work.cancel()


def until_next_save() -> float:
    """On a beat that all turns share, so that their writes go together."""
    beats = math.ceil((len(running) + len(admission.waiting)) / TURNS_PER_BEAT)
    interval = min(beats * BEAT, MAX_SAVE_INTERVAL)
    return interval - asyncio.get_running_loop().time() % interval


def busy_conversations() -> set[str]:
    return {task.get_name() for task in running.values()}


async def interrupt_all() -> None:
    """For a process that is about to end. Each reply keeps the text that it has."""
    for task in running.values():
        task.cancel()
    await asyncio.gather(*running.values(), return_exceptions=True)
