"""Reads server-sent events into chunks.

The SDK's own reader skips the `error:` field, which is where llama.cpp says what went wrong.
"""

import json
from collections.abc import AsyncIterator
from contextlib import suppress
from typing import Any

MAX_LINE_BYTES = 8_000_000


async def read_chunks(body: AsyncIterator[bytes]) -> AsyncIterator[dict[str, Any]]:
    """Every way of reporting a failure comes out as `{"error": …}`."""
    is_error_event = False
    async for line in read_lines(body):
        field, _, value = line.partition(b":")
        if field == b"event":
            is_error_event = value.strip() == b"error"
        elif value.strip() == b"[DONE]":
            return
        elif field in (b"data", b"error") and value.strip():
            data = json.loads(value)
            is_error = is_error_event or field == b"error" or data.get("object") == "error"
            yield {"error": data} if is_error else data


async def read_whole(body: AsyncIterator[bytes]) -> AsyncIterator[dict[str, Any]]:
    """For a server that ignores `stream`."""
    whole = b""
    async for received in body:
        if len(whole := whole + received) > MAX_LINE_BYTES:
            raise ValueError("The answer never ends.")
    yield json.loads(whole)


async def read_lines(body: AsyncIterator[bytes]) -> AsyncIterator[bytes]:
    pending = b""
    async for received in body:
        *lines, pending = (pending + received).split(b"\n")
        for line in lines:
            yield line
        if len(pending) > MAX_LINE_BYTES:
            raise ValueError("The line never ends.")
    # The last line counts without its newline, unless it was cut short.
    with suppress(ValueError):
        json.loads(pending.partition(b":")[2])
        yield pending
