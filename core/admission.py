"""Starts requests a few at a time.

Python runs one thread at once. If fifty requests began together, all would finish last.
"""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from weakref import WeakKeyDictionary

from core.api.limits import Application, Message, Receive, Send

PLACES = 2
# Seconds after which a request is taken to be waiting for something, and gives up its place.
LONGEST_HOLD = 0.03

places: WeakKeyDictionary[asyncio.AbstractEventLoop, asyncio.Semaphore] = WeakKeyDictionary()


@asynccontextmanager
async def admitted() -> AsyncIterator[Callable[[], None]]:
    """Yields a function that gives up the place early."""
    loop = asyncio.get_running_loop()
    free = places.setdefault(loop, asyncio.Semaphore(PLACES))
    await free.acquire()

    def leave() -> None:
        if not timer.cancelled():
            timer.cancel()
            free.release()

    timer = loop.call_later(LONGEST_HOLD, leave)
    try:
        yield leave
    finally:
        leave()


def in_turn(application: Application) -> Application:
    async def admitting(scope: Message, receive: Receive, send: Send) -> None:
        async with admitted() as leave:

            async def leaving_send(message: Message) -> None:
                leave()
                await send(message)

            await application(scope, receive, leaving_send)

    return admitting
