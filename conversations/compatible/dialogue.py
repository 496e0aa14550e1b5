"""Reads a request's messages."""

import binascii
from base64 import b64decode
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _

from conversations.attachments.sending import MAX_ATTACHMENTS
from conversations.attachments.storing import PICTURE
from conversations.compatible.errors import Json, ParameterError, UnsupportedParameterError
from conversations.compatible.parameters import NO_TOOLS, ROLES, SYSTEM_ROLES
from conversations.models import MAX_MESSAGE_LENGTH
from core.errors import InvalidInputError
from core.text import storable
from inference import images
from inference.prompts import IMAGE_PLACEHOLDER, PromptMessage, user_message

# Each is decoded again for every request.
MAX_EARLIER_PICTURES = 10


@dataclass(frozen=True)
class Said:
    # Where it is in the request, for errors to name.
    param: str
    role: str
    text: str
    pictures: list[bytes]

    @contextmanager
    def blamed(self) -> Iterator[None]:
        try:
            yield
        except InvalidInputError as error:
            raise ParameterError(f"{self.param}.content", error) from None


@dataclass(frozen=True)
class Dialogue:
    instructions: list[str]
    earlier: list[Said]
    last: Said

    @property
    def greetings(self) -> list[str]:
        """What the assistant said first, which chat templates allow only as an instruction."""
        first = next(n for n, said in enumerate([*self.earlier, self.last]) if said.role == "user")
        return [f"You have said: {said.text}" for said in self.earlier[:first] if said.text]

    def history(self) -> list[PromptMessage]:
        newest_first, room = [], MAX_EARLIER_PICTURES
        for said in reversed(self.earlier):
            shown, room = said.pictures[:room], max(0, room - len(said.pictures))
            text = f"{IMAGE_PLACEHOLDER}\n{said.text}" if shown != said.pictures else said.text
            with said.blamed():
                message = user_message(text, *map(images.prepared, shown))
            if message["content"]:
                newest_first.append(message | {"role": said.role})
        return newest_first[::-1]


def read_dialogue(messages: list[Json]) -> Dialogue:
    everything = [read_message(each, f"messages[{n}]") for n, each in enumerate(messages)]
    spoken = [said for said in everything if said.role not in SYSTEM_ROLES]
    if not spoken or spoken[-1].role != "user":
        raise ParameterError("messages", _("The last message must be the user's."))
    *earlier, last = spoken
    with last.blamed():
        check_size(last)
    instructions = [said.text for said in everything if said.role in SYSTEM_ROLES and said.text]
    return Dialogue(instructions, earlier, last)


def check_size(said: Said) -> None:
    if not (said.text.strip() or said.pictures):
        raise InvalidInputError(_("The message is empty."))
    if len(said.text) > MAX_MESSAGE_LENGTH or len(said.pictures) > MAX_ATTACHMENTS:
        cause = _("A message can have at most %(characters)s characters and %(pictures)s pictures.")
        limits = {"characters": f"{MAX_MESSAGE_LENGTH:,}", "pictures": MAX_ATTACHMENTS}
        raise InvalidInputError(cause % limits)


def read_message(message: Json, param: str) -> Said:
    role = message.get("role")
    if role in ("tool", "function"):
        raise UnsupportedParameterError(f"{param}.role", NO_TOOLS)
    if role not in ROLES:
        raise ParameterError(f"{param}.role", _("It must be one of: %s") % ", ".join(ROLES))
    for name in ("tool_calls", "function_call"):
        if message.get(name):
            raise UnsupportedParameterError(f"{param}.{name}", NO_TOOLS)
    content = message.get("content")
    parts = content if isinstance(content, list) else [{"type": "text", "text": content or ""}]
    read = [
        read_part(part, role, f"{param}.content" + (f"[{n}]" if parts is content else ""))
        for n, part in enumerate(parts)
    ]
    text = "\n".join(each for each in read if isinstance(each, str))
    return Said(param, role, storable(text), [each for each in read if isinstance(each, bytes)])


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
