"""Runs the flow that a role asks for, and owns up to what could not be looked up."""

import asyncio
import logging
from importlib import import_module

from django.utils import translation
from django.utils.translation import gettext as _

from conversations.flows import client_tools
from conversations.flows.multi_agent import supervise
from conversations.flows.task import Task
from inference.errors import EmptyReplyError
from inference.reasoning import Kind, Piece
from roles.models import BuiltinTool, Role

logger = logging.getLogger(__name__)


async def run_flow(task: Task) -> str:
    """Return why the model finished."""
    try:
        return await write_answer(task)
    except client_tools.ClientCalledError:
        return client_tools.FINISH_REASON


async def write_answer(task: Task) -> str:
    if task.turn.is_for_program:
        finish_reason = (await task.speak()).finish_reason
        require_answer(task, finish_reason)
        return finish_reason
    role = task.turn.role
    source = "the role's own" if role.preferred_flow_mode else "the global"
    logger.info("%s answers in %s flow mode, %s", role.slug, source, role.flow_mode)
    task.turn.notes["flow_mode"] = role.flow_mode
    if role.flow_mode == Role.FlowMode.MULTI_AGENT:
        finish_reason = await supervise(task)
    elif role.flow_mode == Role.FlowMode.LANGGRAPH and role.stages:
        # Heavy, and most roles have no stages.
        module = await asyncio.to_thread(import_module, "conversations.flows.stage_graph")
        finish_reason = await module.run_stages(task)
    else:
        finish_reason = (await task.speak()).finish_reason
    require_answer(task, finish_reason)
    own_up(task)
    return finish_reason


def require_answer(task: Task, finish_reason: str) -> None:
    """Raise if nothing was written, unless a client's own limits may be why."""
    is_cut_short = bool(task.turn.model_options.keys() & {"max_tokens", "stop"})
    if not (task.output.has_answer or is_cut_short):
        raise EmptyReplyError(reason=finish_reason)


def own_up(task: Task) -> None:
    """Said by us, since a model that cannot look something up is apt to invent it."""
    can_call = task.can_call_tools
    missing = [
        tool
        for tool in BuiltinTool
        if tool in task.topics and not (can_call and tool in task.toolbox.tools)
    ]
    if missing:
        with translation.override(task.turn.language):
            notice = (
                _("I could not look this up, as this role has no tool for it turned on: %s")
                if can_call
                else _("I could not look this up, because this model cannot call tools: %s")
            ) % ", ".join(str(tool.label) for tool in missing)
        task.output.begin_paragraph()
        task.output.add(Piece(Kind.ANSWER, f"> {notice}"))
