"""Assembles streamed tool calls, from servers that number them well, badly or not at all."""

import json
import secrets
from typing import Any

from core.text import storable

Call = dict[str, Any]


class ToolCallAssembler:
    def __init__(self) -> None:
        self.calls: list[Call] = []
        self.by_index: dict[int | None, Call] = {}

    def add(self, delta: Call) -> None:
        function = delta.get("function") or {}
        call = self.call_for(delta.get("index"), delta.get("id"), function.get("name"))
        # Unknown fields are kept: Gemini, for one, refuses a call sent back without its signature.
        call |= {k: v for k, v in delta.items() if v and k not in ("index", "function")}
        call["function"] |= {k: v for k, v in function.items() if v and k != "arguments"}
        arguments = function.get("arguments") or ""
        call["function"]["arguments"] += (
            arguments if isinstance(arguments, str) else json.dumps(arguments)
        )

    def call_for(self, index: int | None, call_id: str | None, name: str | None) -> Call:
        call = self.by_index.get(index)
        if call is None and index is None and self.calls:
            call = self.calls[-1]
        if call_id and (call is None or call["id"] not in ("", call_id)):
            call = next((known for known in self.calls if known["id"] == call_id), None)
        # A name after whole arguments begins another call, whatever its numbering says.
        if call is None or (name and is_whole(call)):
            call = {"id": "", "type": "function", "function": {"name": "", "arguments": ""}}
            self.calls.append(call)
        self.by_index[index] = call
        return call

    def finish(self) -> list[Call]:
        seen = {""}
        for call in self.calls:
            call["id"] = storable(str(call["id"]))
            call["function"]["name"] = storable(str(call["function"]["name"]))
            if call["id"] in seen:
                call["id"] = f"call_{secrets.token_hex(8)}"
            seen.add(call["id"])
            call["function"]["arguments"] = call["function"]["arguments"] or "{}"
        return self.calls


def is_whole(call: Call) -> bool:
    try:
        json.loads(call["function"]["arguments"])
    except ValueError:
        return False
    return bool(call["function"]["name"])
