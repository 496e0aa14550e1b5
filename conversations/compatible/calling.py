"""Reads a client's tools, and the calls to them and their results among its messages."""

import json
from typing import Any

from django.utils.translation import gettext as _

from conversations.compatible.errors import Json, ParameterError, UnsupportedParameterError
from conversations.turns.brief import ClientTools
from inference.prompts import PromptMessage
from inference.tool_calls import Call


def read_tools(schemas: list[Json], choice: Any, is_parallel: bool) -> ClientTools:
    names = [name_of(schema, f"tools[{n}]") for n, schema in enumerate(schemas)]
    options: Json = {} if is_parallel else {"parallel_tool_calls": False}
    match choice:
        case "none":
            return ClientTools()
        case "auto":
            return ClientTools(schemas, options)
        case "required" if names:
            return ClientTools(schemas, options | {"tool_choice": choice})
        case {"type": "function", "function": {"name": name}} if name in names:
            # Local servers know only the choices that are words.
            return ClientTools([schemas[names.index(name)]], options | {"tool_choice": "required"})
    cause = _("It must be “auto” or “none” or, with tools, “required” or one of the functions.")
    raise ParameterError("tool_choice", cause)


def name_of(schema: Json, param: str) -> str:
    match schema:
        case {"type": "function", "function": {"name": str(name)}} if name:
            return name
    raise UnsupportedParameterError(param, _("A tool must be a function with a name."))


def read_calls(calls: Any, param: str) -> list[Call]:
    if not (isinstance(calls, list) and all(map(is_call, calls))):
        cause = _("Each call needs an id, and a function with a name and arguments as text.")
        raise ParameterError(param, cause)
    require_json(param, calls)
    # Clients keep the numbers that a stream gave them, which strict servers refuse.
    return [{key: value for key, value in call.items() if key != "index"} for call in calls]


def is_call(call: Any) -> bool:
    match call:
        case {"id": str(), "function": {"name": str(), "arguments": str()}}:
            return True
    return False


def require_json(param: str, value: Any) -> None:
    try:
        json.dumps(value, allow_nan=False, ensure_ascii=False).encode()
    except (ValueError, RecursionError) as error:
        raise ParameterError(param, _("This is not valid JSON: %s") % error) from None


def result_message(call: Call, result: str) -> PromptMessage:
    return {"role": "tool", "tool_call_id": call["id"], "content": result}
