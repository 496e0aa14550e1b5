"""What a turn does: a command if the message is one, or else recall and the model."""

import asyncio
from dataclasses import dataclass

from conversations.turns.commands import obey_commands
from conversations.turns.output import Output
from conversations.turns.prompting import build_prompt
from conversations.turns.turn import Turn
from core.db import in_thread
from inference import fitting
from inference.endpoints import Endpoint, current_endpoint
from inference.errors import EmptyReplyError, ModelNotReadyError
from inference.prompts import PromptMessage

READINESS_POLL = 0.25


@dataclass(frozen=True)
class Request:
    endpoint: Endpoint
    prompt: list[PromptMessage]


async def answer(turn: Turn, output: Output) -> str | None:
    """Return why the model finished, or None if a command has already ended the turn."""
    request = await prepare_when_ready(turn)
    if request is None:
        return None
    completion = await fitting.ask(
        request.endpoint,
        request.prompt,
        output.add,
        rebuild=lambda budget: in_thread(build_prompt, turn, budget),
    )
    if not completion.text.strip():
        raise EmptyReplyError
    return completion.finish_reason


async def prepare_when_ready(turn: Turn) -> Request | None:
    """A message sent while the models are downloading is answered once they are here."""
    while True:
        try:
            return await in_thread(prepare, turn)
        except ModelNotReadyError:
            await asyncio.sleep(READINESS_POLL)


def prepare(turn: Turn) -> Request | None:
    if not turn.has_obeyed and obey_commands(turn):
        return None
    turn.has_obeyed = True
    endpoint = current_endpoint()
    return Request(endpoint, build_prompt(turn, fitting.budget_of(endpoint)))
