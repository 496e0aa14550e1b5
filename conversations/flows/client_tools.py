"""A client's own tools: the model may call them, and the client then runs them."""

import json
from typing import Any

from django.utils.translation import gettext as _

from conversations.turns.brief import ClientTools
from conversations.turns.output import Output, Step
from core.text import storable
from inference import fitting
from inference.endpoints import Endpoint
from inference.errors import ToolsRefusedError
from inference.prompts import estimate_tokens
from inference.tool_calls import Call

FINISH_REASON = "tool_calls"
# Of the prompt's budget. The role and the message need the rest.
MAX_SHARE = 3 / 4


class ClientCalledError(Exception):
    """The reply ends here, whatever its flow, until the client comes back with the results."""


def offer(tools: ClientTools, endpoint: Endpoint) -> dict[str, Any]:
    """Options for the model. One that cannot take the tools answers alone, unless it must call."""
    if not tools.schemas:
        return {}
    room = MAX_SHARE * fitting.budget_of(endpoint)
    if fitting.calls_tools(endpoint) and size_of(tools.schemas) <= room:
        return {"tools": tools.schemas} | tools.options
    if tools.must_call:
        raise ToolsRefusedError(cause=_("It takes none, or has no room for these."))
    return {}


def size_of(value: object) -> int:
    return estimate_tokens(json.dumps(value, ensure_ascii=False))


def hand_over(calls: list[Call], output: Output) -> None:
    """As steps, which are how a reply's calls are stored and reach any process."""
    for call in calls:
        name, arguments = (storable(str(call["function"][part])) for part in ("name", "arguments"))
        # With whatever else the server put on the call, and needs back.
        envelope = json.dumps({key: value for key, value in call.items() if key != "function"})
        output.end_step(output.begin_step("tool", name), True, input=arguments, envelope=envelope)


def handed_over(steps: dict[str, Step]) -> list[Call]:
    return [
        json.loads(step["envelope"])
        | {"function": {"name": step["name"], "arguments": step["input"]}}
        for step in sorted(steps.values(), key=lambda step: step["number"])
        if "envelope" in step
    ]
