"""Reads a chat completion's chunks, in all the shapes that servers really send."""

import json
from dataclasses import dataclass
from typing import Any

from core.text import storable
from inference.errors import ModelError, ReplyCutOffError
from inference.prompts import PromptMessage, estimate_written
from inference.reasoning import Kind, Piece, ReasoningSplitter
from inference.tool_calls import Call, ToolCallAssembler

REASONING_FIELDS = ("reasoning_content", "reasoning")
# Sent back with tool calls, when the server gave them: it needs them to carry on.
ECHOED_FIELDS = ("reasoning_content", "reasoning_details", "extra_content")
# Beyond any model's context, and small enough to add up in an integer column.
MAX_BELIEVED_TOKENS = 20_000_000


@dataclass(frozen=True)
class Completion:
    finish_reason: str
    text: str
    tool_calls: list[Call]
    echoed: dict[str, Any]
    # The text is the model's way of declining.
    is_refusal: bool = False
    # As the server counted them or, if it did not say, as we estimate them.
    prompt_tokens: int = 0
    completion_tokens: int = 0

    def as_message(self) -> PromptMessage:
        """The assistant's turn, to be followed by the results of its tool calls."""
        message = {"role": "assistant", "content": self.text}
        return (
            message | {"tool_calls": self.tool_calls} | self.echoed if self.tool_calls else message
        )


class ChunkReader:
    def __init__(self) -> None:
        self.splitter = ReasoningSplitter()
        self.tool_calls = ToolCallAssembler()
        self.answer: list[str] = []
        self.echoed: dict[str, Any] = {}
        self.finish_reason = ""
        self.half_character = ""
        self.is_refusal = False
        self.usage: dict[str, Any] = {}
        self.written_bytes = 0

    def read(self, chunk: dict[str, Any]) -> list[Piece]:
        if isinstance(chunk.get("usage"), dict):
            self.usage |= chunk["usage"]
        choice = next(iter(chunk.get("choices") or []), None) or {}
        delta = flattened(choice.get("delta") or choice.get("message") or {})
        self.finish_reason = choice.get("finish_reason") or self.finish_reason
        for call in delta.get("tool_calls") or []:
            self.tool_calls.add(call)
        self.keep_for_echo(delta)
        self.is_refusal |= bool(delta.get("refusal"))
        pieces = []
        if reasoning := next(filter(None, map(delta.get, REASONING_FIELDS)), None):
            pieces.append(Piece(Kind.REASONING, storable(reasoning)))
            self.written_bytes += len(pieces[0].text.encode())
        if content := delta.get("content") or delta.get("refusal"):
            pieces += self.note(self.splitter.feed(self.whole_characters(content)))
        return pieces

    def flush(self) -> list[Piece]:
        return self.note(self.splitter.finish())

    def completion(self, estimated_prompt_tokens: int) -> Completion:
        if not self.finish_reason:
            raise ReplyCutOffError
        if self.finish_reason == "error":
            raise ModelError(cause=self.finish_reason)
        text = "".join(self.answer)
        calls = self.tool_calls.finish()
        written = self.written_bytes + sum(len(json.dumps(call["function"])) for call in calls)
        return Completion(
            storable(str(self.finish_reason)),
            text,
            calls,
            self.echoed,
            self.is_refusal,
            self.counted("prompt_tokens") or estimated_prompt_tokens,
            self.counted("completion_tokens") or estimate_written(written),
        )

    def counted(self, name: str) -> int:
        count = self.usage.get(name)
        return count if isinstance(count, int) and 0 < count < MAX_BELIEVED_TOKENS else 0

    def note(self, pieces: list[Piece]) -> list[Piece]:
        for piece in pieces:
            self.written_bytes += len(piece.text.encode())
            if piece.kind is Kind.ANSWER:
                self.answer.append(piece.text)
            elif piece.kind is Kind.RETRACTION:
                self.answer.clear()
        return pieces

    def keep_for_echo(self, delta: dict[str, Any]) -> None:
        for name in ECHOED_FIELDS:
            if value := delta.get(name):
                grows = name in self.echoed and not isinstance(value, dict)
                self.echoed[name] = self.echoed[name] + value if grows else value

    def whole_characters(self, content: str) -> str:
        """Servers written in JavaScript can split an emoji's surrogate pair between chunks."""
        text, self.half_character = self.half_character + content, ""
        if "\ud800" <= text[-1] <= "\udbff":
            text, self.half_character = text[:-1], text[-1]
        return storable(text.encode("utf-16", "surrogatepass").decode("utf-16", "replace"))


def flattened(delta: dict[str, Any]) -> dict[str, Any]:
    """Some servers send content as a list of parts, with the reasoning among them."""
    parts = delta.get("content")
    if not isinstance(parts, list):
        return delta
    thoughts = [text_in(part.get("thinking")) for part in parts]
    return {"reasoning": "".join(thoughts)} | delta | {"content": text_in(parts)}


def text_in(parts: str | list[dict[str, Any]] | None) -> str:
    return parts if isinstance(parts, str) else "".join(p.get("text", "") for p in parts or [])
