"""What a turn does: a command if the message is one, or else role, recall and flow."""

import asyncio
import json

from conversations.flows.modes import run_flow
from conversations.flows.task import Task
from conversations.flows.topics import topics_of
from conversations.tools.toolbox import Toolbox
from conversations.turns.choosing import choose_role
from conversations.turns.commands import obey_commands
from conversations.turns.consulting import consult_promptx
from conversations.turns.output import Output
from conversations.turns.prompting import build_prompt
from conversations.turns.turn import Turn
from core.db import in_thread
from inference import fitting
from inference.endpoints import Endpoint, current_endpoint
from inference.errors import ModelNotReadyError
from inference.prompts import estimate_tokens

READINESS_POLL = 0.25


async def answer(turn: Turn, output: Output) -> str | None:
    """Return why the model finished, or None if a command has already ended the turn."""
    while True:
        try:
            task = await in_thread(prepare, turn, output)
        # A message sent while the models are downloading is answered once they are here.
        except ModelNotReadyError:
            await asyncio.sleep(READINESS_POLL)
        else:
            break
    if task and await consult_promptx(turn):
        task.prompt = await in_thread(build_prompt, turn, budget_for(task.endpoint, task.toolbox))
    return await run_flow(task) if task else None


def budget_for(endpoint: Endpoint, toolbox: Toolbox) -> int:
    return fitting.budget_of(endpoint) - estimate_tokens(json.dumps(toolbox.schemas))


def prepare(turn: Turn, output: Output) -> Task | None:
    if not turn.has_obeyed and obey_commands(turn):
        return None
    turn.has_obeyed = True
    if not turn.has_chosen:
        choose_role(turn)
    turn.has_chosen = True
    endpoint = current_endpoint(turn.role.provider_id)
    turn.endpoint_id = endpoint.id
    can_call_tools = fitting.calls_tools(endpoint)
    toolbox = Toolbox.for_turn(turn) if can_call_tools else Toolbox({})
    prompt = build_prompt(turn, budget_for(endpoint, toolbox))
    return Task(
        turn, output, endpoint, prompt, toolbox, topics_of(turn.message.content), can_call_tools
    )
