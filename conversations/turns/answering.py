"""What a turn does: a command if the message is one, or else its role's feature or flow."""

import asyncio
import json

from conversations.attachments.prompting import pictures_for
from conversations.features import (
    Feature,
    feature_of,
    is_obeyed_by_feature,
    keep_off_record,
    stays_with_feature,
)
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
from conversations.usage.recording import metered
from core.db import in_spare_thread, in_thread
from inference import fitting
from inference.endpoints import BUILTIN, Endpoint, builtin_vision_endpoint, current_endpoint
from inference.errors import ModelNotReadyError
from inference.prompts import estimate_tokens
from roles.choosing.continuity import Reason

READINESS_POLL = 0.25


async def answer(turn: Turn, output: Output) -> str | None:
    """Return why the model finished, or None if a command or a feature has ended the turn."""
    async with metered(turn):
        while True:
            try:
                task = await task_for(turn, output)
            # A message sent while the models are downloading is answered once they are here.
            except ModelNotReadyError:
                await asyncio.sleep(READINESS_POLL)
            else:
                return await run_flow(task) if task else None


async def task_for(turn: Turn, output: Output) -> Task | None:
    task = await in_thread(begin, turn, output)
    if not isinstance(task, Task | None):
        # A feature may wait for a model, which must not hold up the database's threads.
        has_answered = await in_spare_thread(task.answer, turn)
        task = None if has_answered else await in_thread(prepare, turn, output)
    if task and await consult_promptx(turn):
        task.prompt = await in_thread(build_prompt, turn, budget_for(task.endpoint, task.toolbox))
    return task


def budget_for(endpoint: Endpoint, toolbox: Toolbox) -> int:
    return fitting.budget_of(endpoint) - estimate_tokens(json.dumps(toolbox.schemas))


def begin(turn: Turn, output: Output) -> Task | Feature | None:
    if not turn.has_obeyed and is_obeyed_by_feature(turn):
        return None
    if not turn.has_obeyed and stays_with_feature(turn):
        turn.has_obeyed = turn.has_chosen = True
        turn.notes["choice"] = {"reason": Reason.FOLLOW_UP if turn.reply.is_auto else Reason.HELD}
    if not turn.has_obeyed and obey_commands(turn):
        return None
    turn.has_obeyed = True
    if not turn.has_chosen:
        choose_role(turn)
    turn.has_chosen = True
    if feature := feature_of(turn.role):
        keep_off_record(turn)
    return feature if feature and not turn.is_for_program else prepare(turn, output)


def prepare(turn: Turn, output: Output) -> Task:
    endpoint = current_endpoint(turn.role.provider_id)
    if endpoint.id == BUILTIN and pictures_for(turn):
        endpoint = builtin_vision_endpoint()
    turn.endpoint_id = endpoint.id
    can_call_tools = fitting.calls_tools(endpoint) and not turn.is_for_program
    toolbox = Toolbox.for_turn(turn) if can_call_tools else Toolbox({})
    prompt = build_prompt(turn, budget_for(endpoint, toolbox))
    return Task(
        turn, output, endpoint, prompt, toolbox, topics_of(turn.message.content), can_call_tools
    )
