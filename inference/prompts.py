"""Prompts as plain values in OpenAI's message format, and their size."""

from collections.abc import Iterable
from typing import Any

PromptMessage = dict[str, Any]

BYTES_PER_TOKEN = 3
TOKENS_PER_MESSAGE = 5
TOKENS_PER_IMAGE = 1000
IMAGE_PLACEHOLDER = "[An image was here, which this model cannot see.]"


def estimate_tokens(text: str) -> int:
    """On the high side for English and about right for Chinese, with no tokenizer to ask."""
    return len(text.encode()) // BYTES_PER_TOKEN + TOKENS_PER_MESSAGE


def estimate_written(size_in_bytes: int) -> int:
    return -(-size_in_bytes // BYTES_PER_TOKEN)


def clipped(text: str, tokens: float) -> str:
    limit = int(tokens * BYTES_PER_TOKEN)
    whole = text.encode()
    return text if len(whole) <= limit else whole[:limit].decode(errors="ignore") + "…"


def user_message(text: str, *image_urls: str | None) -> PromptMessage:
    """Pictures come first, so that a server can reuse its work on one that it has seen."""
    pictures = [{"type": "image_url", "image_url": {"url": url}} for url in image_urls if url]
    parts = [*pictures, {"type": "text", "text": text}]
    return {"role": "user", "content": parts if pictures else text}


def parts_of(message: PromptMessage) -> list[dict[str, Any]]:
    content = message.get("content") or ""
    return content if isinstance(content, list) else [{"type": "text", "text": content}]


def prompt_tokens(messages: Iterable[PromptMessage]) -> int:
    return sum(
        estimate_tokens(part["text"]) if part["type"] == "text" else TOKENS_PER_IMAGE
        for message in messages
        for part in parts_of(message)
    )


def joined(first: PromptMessage, second: PromptMessage) -> PromptMessage:
    if isinstance(first["content"], str) and isinstance(second["content"], str):
        return first | {"content": f"{first['content']}\n\n{second['content']}"}
    return first | {"content": [*parts_of(first), *parts_of(second)]}


def without_images(messages: list[PromptMessage]) -> list[PromptMessage]:
    return [
        message
        | {"content": "\n".join(p.get("text", IMAGE_PLACEHOLDER) for p in message["content"])}
        if isinstance(message.get("content"), list)
        else message
        for message in messages
    ]


def alternating(messages: Iterable[PromptMessage]) -> list[PromptMessage]:
    """Many chat templates insist that the user speaks first, and that the two take turns."""
    merged: list[PromptMessage] = []
    for message in messages:
        if merged and merged[-1]["role"] == message["role"]:
            merged[-1] = joined(merged[-1], message)
        elif merged or message["role"] == "user":
            merged.append(message)
    return merged
