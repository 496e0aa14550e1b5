"""Accepts messages one at a time.

Python runs one thread at once, so if fifty turns began together, every one would begin last.
"""

import asyncio
import re
from contextvars import ContextVar
from typing import Self
from weakref import WeakKeyDictionary

from core.api.limits import Application, Message, Receive, Send

# Seconds after which a message is taken to be waiting for something, and lets the next one in.
LONGEST_HOLD = 0.1
SENDING = re.compile(r"/api/conversations(?:/\w+/messages)?|/v1/chat/completions")

doors: WeakKeyDictionary[asyncio.AbstractEventLoop, asyncio.Lock] = WeakKeyDictionary()
waiting: set["Place"] = set()
current: ContextVar["Place | None"] = ContextVar("place", default=None)


class Place:
    def __init__(self) -> None:
        self.loop = asyncio.get_running_loop()
        self.door = doors.setdefault(self.loop, asyncio.Lock())
        self.timer: asyncio.TimerHandle | None = None

    def __enter__(self) -> Self:
        self.token = current.set(self)
        return self

    def __exit__(self, *exception: object) -> None:
        current.reset(self.token)
        self.leave()

    async def take(self) -> None:
        waiting.add(self)
        try:
            await self.door.acquire()
        finally:
            waiting.remove(self)
        self.timer = self.loop.call_later(LONGEST_HOLD, self.leave)

    def leave(self) -> None:
        if self.timer:
            self.timer.cancel()
            self.timer = None
            self.door.release()


def let_next_in() -> None:
    """From the thread that has stored a message."""
    if place := current.get():
        place.loop.call_soon_threadsafe(place.leave)


def one_at_a_time(application: Application) -> Application:
    async def admitting(scope: Message, receive: Receive, send: Send) -> None:
        if scope["method"] != "POST" or not SENDING.fullmatch(scope["path"]):
            return await application(scope, receive, send)

        async def queueing_receive() -> Message:
            # Only once its body is here, so that a slow sender holds nobody up.
            message = await receive()
            if message["type"] == "http.request" and not message.get("more_body"):
                await place.take()
            return message

        with Place() as place:
            return await application(scope, queueing_receive, send)

    return admitting
