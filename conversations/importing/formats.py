"""Reads our own format, ChatGPT's `conversations.json`, and the ZIP file that holds it."""

import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import IO, Annotated, Any, Literal
from zipfile import BadZipFile, ZipFile, is_zipfile

from django.conf import settings
from django.utils.translation import gettext as _
from pydantic import (
    AfterValidator,
    AliasChoices,
    BeforeValidator,
    Field,
    ValidationError,
    field_validator,
)

from conversations.models import MAX_MESSAGE_LENGTH
from core.errors import InvalidInputError, TooLargeError
from core.imports import AnyCase, Record, Text, Time, describe, json_in, lower_case, text_in, tidied
from core.unpacking import blocks_of

EXPORTED_FILE = re.compile(r"(?:^|/)conversations(?:-\d+)?\.json$")
# ChatGPT marks citations and cards with characters from the private use area.
CHATGPT_MARKUP = re.compile("\ue200[^\ue200\ue201]*\ue201|[\ue200-\ue206]")
# What other programs keep among the messages, though nobody said it.
UNSPOKEN = ("system", "developer", "tool", "function")


def cut_to(length: int) -> AfterValidator:
    return AfterValidator(lambda text: text if len(text) <= length else f"{text[: length - 1]}…")


def text_of(content: Any) -> Any:
    """Of content that comes in parts, the text. What was spoken is an object with a transcript."""
    if not isinstance(content, list):
        return content
    parts = (part.get("text") if isinstance(part, dict) else part for part in content)
    return "\n".join(part for part in parts if part and isinstance(part, str))


def is_spoken(message: Any) -> bool:
    if not isinstance(message, dict):
        return message is not None
    fields = tidied(message)
    is_blank = fields.get("content") is None and "content" in map(lower_case, message)
    calls_tool = "content" not in fields and "tool_calls" in fields
    sender = lower_case(fields.get("sender", fields.get("role")))
    return not (is_blank or calls_tool or sender in UNSPOKEN)


class Said(Record):
    sender: Annotated[Literal["user", "assistant"], AnyCase] = Field(
        validation_alias=AliasChoices("sender", "role")
    )
    name: Annotated[Text, cut_to(100)] = ""
    content: Annotated[Text, BeforeValidator(text_of), cut_to(MAX_MESSAGE_LENGTH)]
    created_at: Time = None


class Transcript(Record):
    # Its id where it came from. With one, importing it again adds nothing.
    id: Text = ""
    title: Text = ""
    is_pinned: bool = False
    is_archived: bool = False
    messages: list[Said]

    @field_validator("messages", mode="before")
    @classmethod
    def spoken(cls, messages: Any) -> Any:
        return list(filter(is_spoken, messages)) if isinstance(messages, list) else messages


@dataclass
class Archive:
    transcripts: list[Transcript] = field(default_factory=list)
    rejected: list[dict[str, Any]] = field(default_factory=list)


def read_file(file: IO[bytes]) -> Archive:
    archive = Archive()
    entries = (
        entry for content in documents(file) for entry in entries_of(json_in(text_in(content)))
    )
    for number, entry in enumerate(entries, 1):
        try:
            archive.transcripts.append(read_entry(entry))
        except InvalidInputError as error:
            archive.rejected.append({"row": number, "reason": str(error)})
    if archive.rejected and not archive.transcripts:
        raise InvalidInputError(
            _("No conversation could be read: %s") % archive.rejected[0]["reason"]
        )
    return archive


def documents(file: IO[bytes]) -> Iterator[bytes]:
    is_zipped = is_zipfile(file)
    file.seek(0)
    if not is_zipped:
        yield file.read()
        return
    try:
        with ZipFile(file) as zipped:
            members = [each for each in zipped.infolist() if EXPORTED_FILE.search(each.filename)]
            if not members:
                raise InvalidInputError(_("The ZIP file holds no conversations.json."))
            if sum(member.file_size for member in members) > 2 * settings.MAX_IMPORT_SIZE:
                raise TooLargeError(limit=2 * settings.MAX_IMPORT_SIZE)
            yield from (b"".join(blocks_of(zipped, member)) for member in members)
    # An encrypted file, or one of an unknown method, raises a RuntimeError.
    except (BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise InvalidInputError(_("The ZIP file cannot be read: %s") % error) from None


def entries_of(data: Any) -> list[Any]:
    if isinstance(data, dict):
        data = tidied(data).get("conversations", [data])
    if not isinstance(data, list):
        raise InvalidInputError(_("Send a list of conversations."))
    return data


def read_entry(entry: Any) -> Transcript:
    try:
        is_chatgpt = isinstance(entry, dict) and "mapping" in entry
        return Transcript.model_validate(from_chatgpt(entry) if is_chatgpt else entry)
    except ValidationError as error:
        raise InvalidInputError(describe(error)) from None
    except (LookupError, TypeError, AttributeError, ValueError):
        raise InvalidInputError(_("This is not a conversation as ChatGPT exports them.")) from None


def from_chatgpt(entry: dict[str, Any]) -> dict[str, Any]:
    """An edited chat is a tree, of which this takes the branch that was last on screen."""
    nodes, messages = dict(entry["mapping"]), []
    node_id = entry.get("current_node") or next(reversed(nodes), None)
    while node := nodes.pop(node_id, None):
        if (message := node.get("message")) and (text := shown_text(message)):
            time = message.get("create_time") or entry.get("create_time")
            messages.append(
                {"sender": message["author"]["role"], "content": text, "created_at": time}
            )
        node_id = node.get("parent")
    source_id = entry.get("conversation_id") or entry.get("id")
    return {"id": source_id, "title": entry.get("title"), "messages": messages[::-1]}


def shown_text(message: dict[str, Any]) -> str:
    """Not its instructions, thoughts, tool calls or pictures."""
    content = message.get("content") or {}
    is_shown = (
        message["author"]["role"] in ("user", "assistant")
        and (message.get("recipient") or "all") == "all"
        and content.get("content_type", "text") in ("text", "multimodal_text")
        and not (message.get("metadata") or {}).get("is_visually_hidden_from_conversation")
    )
    return CHATGPT_MARKUP.sub("", text_of(content.get("parts") or [])).strip() if is_shown else ""
