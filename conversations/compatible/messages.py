"""Reads a request's messages, one by one."""

import binascii
from base64 import b64decode
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any

from django.utils.translation import gettext as _

from conversations.attachments.storing import PICTURE
from conversations.compatible.calling import read_calls, result_message
from conversations.compatible.errors import Json, ParameterError, UnsupportedParameterError
from conversations.compatible.parameters import NO_FUNCTIONS, ROLES
from core.errors import InvalidInputError
from core.text import storable
from inference import images
from inference.prompts import PromptMessage
from inference.tool_calls import Call


@dataclass(frozen=True)
class Said:
    # Where it is in the request, for errors to name.
    param: str
    role: str
    text: str
    pictures: list[bytes]
    # The client's tools that the assistant called, and what they gave, by the call's id.
    calls: list[Call] = field(default_factory=list)
    results: dict[str, str] = field(default_factory=dict)
    # Some servers need it back with the calls.
    reasoning: str = ""

    def with_results(self) -> list[PromptMessage]:
        """Servers refuse a call that has no result."""
        calls = [call for call in self.calls if call["id"] in self.results]
        message: PromptMessage = {"role": "assistant", "content": self.text}
        if calls:
            message["tool_calls"] = calls
            message |= {"reasoning_content": self.reasoning} if self.reasoning else {}
        return [message, *(result_message(call, self.results[call["id"]]) for call in calls)]

    def call_by_call(self) -> list[PromptMessage]:
        """Neighbours of one role are merged later, which would mix results up."""
        return [
            message
            for n, call in enumerate(call for call in self.calls if call["id"] in self.results)
            for message in replace(self, text="" if n else self.text, calls=[call]).with_results()
        ]

    @contextmanager
    def blamed(self) -> Iterator[None]:
        try:
            yield
        except InvalidInputError as error:
            raise ParameterError(f"{self.param}.content", error) from None


def read_messages(messages: list[Json]) -> list[Said]:
    """A tool's result goes with the message that called it."""
    everything: list[Said] = []
    callers: dict[str, Said] = {}
    for n, message in enumerate(messages):
        said, call_id = read_message(message, f"messages[{n}]"), message.get("tool_call_id")
        if said.role != "tool":
            if said.calls and everything and everything[-1].role == "assistant":
                said = said if everything[-1].calls else continuing(everything.pop(), said)
            everything.append(said)
            callers |= {call["id"]: said for call in said.calls}
        elif isinstance(call_id, str) and call_id in callers:
            callers[call_id].results[call_id] = said.text
        else:
            raise ParameterError(f"{said.param}.tool_call_id", _("No earlier call has this id."))
    return everything


def continuing(first: Said, second: Said) -> Said:
    """Some clients send a reply's text and its calls as two messages."""
    return replace(second, text=f"{first.text}\n\n{second.text}".strip())


def read_message(message: Json, param: str) -> Said:
    role = message.get("role")
    if role == "function":
        raise UnsupportedParameterError(f"{param}.role", NO_FUNCTIONS)
    if role not in ROLES:
        raise ParameterError(f"{param}.role", _("It must be one of: %s") % ", ".join(ROLES))
    if message.get("function_call"):
        raise UnsupportedParameterError(f"{param}.function_call", NO_FUNCTIONS)
    content = message.get("content")
    parts = content if isinstance(content, list) else [{"type": "text", "text": content or ""}]
    read = [
        read_part(part, role, f"{param}.content" + (f"[{n}]" if parts is content else ""))
        for n, part in enumerate(parts)
    ]
    text = "\n".join(each for each in read if isinstance(each, str))
    said = Said(param, role, storable(text), [each for each in read if isinstance(each, bytes)])
    if role != "assistant" or not message.get("tool_calls"):
        return said
    calls = read_calls(message["tool_calls"], f"{param}.tool_calls")
    reasoning = storable(str(message.get("reasoning_content") or ""))
    return replace(said, calls=calls, reasoning=reasoning)


def read_part(part: Any, role: str, param: str) -> str | bytes:
    match part:
        case {"type": "text", "text": str(text)} | {"type": "refusal", "refusal": str(text)}:
            return text
        case {"type": "image_url", "image_url": {"url": str(url)} | str(url)} if role == "user":
            return picture_in(url, f"{param}.image_url")
    raise ParameterError(param, _("Send text or, in a user's message, an image_url."))


def picture_in(url: str, param: str) -> bytes:
    head, _comma, data = url.partition(",")
    if not (head.startswith("data:") and head.endswith(";base64")):
        cause = _("Send the picture as a base64 data URL. RoleCall fetches no addresses.")
        raise UnsupportedParameterError(param, cause)
    try:
        content = b64decode(data.encode(errors="ignore"))
    except binascii.Error:
        content = b""
    if not PICTURE.match(content):
        raise ParameterError(param, images.UnreadableImageError())
    return content
