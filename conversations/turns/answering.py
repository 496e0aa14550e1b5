"""What a turn does: a command if the message is one, or else recall and the model."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from django.db.models import F

from conversations import tasks
from conversations.models import Message
from conversations.turns import endings
from conversations.turns.commands import obey_commands
from conversations.turns.output import Output
from conversations.turns.prompting import build_prompt
from conversations.turns.turn import Turn
from core.db import in_thread
from core.errors import RoleCallError
from core.tasks import enqueue
from inference import embeddings, fitting
from inference.endpoints import current_endpoint
from inference.errors import EmptyReplyError, ModelNotReadyError
from roles.models import Role

T = TypeVar("T")

READINESS_POLL = 0.25


async def answer(turn: Turn, output: Output) -> str | None:
    """Return why the model finished, or None if a command has already ended the turn."""
    if await when_models_are_ready(partial(obey, turn)):
        return None
    endpoint = await when_models_are_ready(current_endpoint)
    completion = await fitting.ask(
        endpoint, lambda budget: in_thread(build_prompt, turn, budget), output.add
    )
    if not completion.text.strip():
        raise EmptyReplyError
    return completion.finish_reason


def obey(turn: Turn) -> bool:
    embeddings.load()
    return obey_commands(turn)


async def when_models_are_ready(step: Callable[[], T]) -> T:
    """A message sent during the first download is answered when it ends."""
    while True:
        try:
            return await in_thread(step)
        except ModelNotReadyError:
            await asyncio.sleep(READINESS_POLL)


def conclude(
    turn: Turn, status: Message.Status, error: RoleCallError | None = None, finish_reason: str = ""
) -> None:
    with turn.writing() as log:
        turn.reply.finish_reason = finish_reason[:50]
        turn.reply.awaits_indexing = status == Message.Status.COMPLETE
        endings.end(log, turn.reply, status, error)
    if status == Message.Status.COMPLETE:
        Role.objects.filter(pk=turn.reply.role_id).update(usage_count=F("usage_count") + 1)
    enqueue(tasks.index_conversation, turn.reply.conversation_id)
