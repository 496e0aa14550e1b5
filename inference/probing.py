"""Checks a provider the way a chat would use it."""

import asyncio
import time
from contextlib import suppress

from inference.endpoints import Endpoint
from inference.errors import ModelUnreachableError
from inference.reasoning import Piece

TIMEOUT = 30


class FirstWordHeardError(Exception):
    """Ends the request early: one word proves the address, the key and the model's name."""


def probe(endpoint: Endpoint) -> float:
    """Return the seconds to the model's first word, or raise its failure."""
    return asyncio.run(time_first_word(endpoint))


async def time_first_word(endpoint: Endpoint) -> float:
    from inference import client  # Heavy, and every command imports the admin.

    def stop(piece: Piece) -> None:
        raise FirstWordHeardError

    started = time.monotonic()
    try:
        with suppress(FirstWordHeardError):
            async with asyncio.timeout(TIMEOUT):
                await client.stream(endpoint, [{"role": "user", "content": "Say OK."}], stop)
    except TimeoutError:
        raise ModelUnreachableError(server=endpoint.server) from None
    finally:
        await client.close()
    return time.monotonic() - started
