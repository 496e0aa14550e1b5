"""One question to a model, for code that is not asynchronous."""

import asyncio
import time
from contextlib import suppress
from typing import Any

from asgiref.sync import async_to_sync
from django.db import connection

from inference.endpoints import Endpoint
from inference.errors import ModelUnreachableError
from inference.reasoning import OnPiece, Piece

PROBE_TIMEOUT = 30
ANSWER_TIMEOUT = 120


class HeardEnoughError(Exception):
    pass


def ask_once(endpoint: Endpoint, question: str, **options: Any) -> str:
    if not connection.in_atomic_block:
        connection.close()
    return async_to_sync(ask)(endpoint, question, lambda piece: None, ANSWER_TIMEOUT, **options)


def probe(endpoint: Endpoint) -> float:
    """Return the seconds to the first word, which proves the address, the key and the name."""

    def stop(piece: Piece) -> None:
        raise HeardEnoughError

    started = time.monotonic()
    with suppress(HeardEnoughError):
        async_to_sync(ask)(endpoint, "Say OK.", stop, PROBE_TIMEOUT)
    return time.monotonic() - started


async def ask(
    endpoint: Endpoint, question: str, on_piece: OnPiece, seconds: float, **options: Any
) -> str:
    from inference import client  # Heavy, and every command imports the admin.

    prompt = [{"role": "user", "content": question}]
    try:
        # A client of its own, since this event loop may end with the call.
        async with asyncio.timeout(seconds), client.new_client(endpoint) as own:
            return (await client.stream(endpoint, prompt, on_piece, via=own, **options)).text
    except TimeoutError:
        raise ModelUnreachableError(server=endpoint.server) from None
