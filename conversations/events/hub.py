"""Wakes a conversation's followers, in this process and the others.

Only Postgres holds events. A wake-up that goes missing delays a follower and loses nothing.
"""

import asyncio
import logging
import secrets
from collections import defaultdict
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from typing import Any

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from redis import RedisError

logger = logging.getLogger(__name__)

Payload = dict[str, Any]

GROUP = "conversations"
RECONNECT_DELAY = 1


class Bell:
    """Holds one event at most, so a slow follower costs no memory."""

    def __init__(self) -> None:
        self.rung = asyncio.Event()
        self.only_news: Payload | None = None

    def ring(self, event: Payload | None) -> None:
        self.only_news = None if self.rung.is_set() else event
        self.rung.set()

    async def wait(self, seconds: float) -> bool:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self.rung.wait()
        return self.rung.is_set()

    def take(self) -> Payload | None:
        """Return an event if it is all that has happened since the last take."""
        event, self.only_news = self.only_news, None
        self.rung.clear()
        return event


class Hub:
    def __init__(self) -> None:
        self.origin = secrets.token_hex(8)
        self.bells: defaultdict[str, set[Bell]] = defaultdict(set)
        self.loop: asyncio.AbstractEventLoop | None = None
        self.unsent: set[str] = set()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        self.loop = asyncio.get_running_loop()
        self.has_unsent = asyncio.Event()
        tasks = [asyncio.create_task(job) for job in (self.hear_others(), self.tell_others())]
        try:
            yield
        finally:
            self.loop = None
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)
            with suppress(RedisError):
                await get_channel_layer().flush()

    @contextmanager
    def listening(self, conversation_id: str) -> Iterator[Bell]:
        self.bells[conversation_id].add(bell := Bell())
        try:
            yield bell
        finally:
            self.bells[conversation_id].remove(bell)
            if not self.bells[conversation_id]:
                del self.bells[conversation_id]

    def announce(self, conversation_id: str) -> None:
        """From any thread of any process."""
        if self.loop:
            self.loop.call_soon_threadsafe(self.broadcast, conversation_id)
        else:
            async_to_sync(self.publish)([conversation_id])

    def broadcast(self, conversation_id: str, event: Payload | None = None) -> None:
        """From the event loop. Passing the event saves local followers a query."""
        self.ring(conversation_id, event)
        self.unsent.add(conversation_id)
        self.has_unsent.set()

    def ring(self, conversation_id: str, event: Payload | None = None) -> None:
        for bell in self.bells.get(conversation_id, ()):
            bell.ring(event)

    async def publish(self, conversation_ids: list[str]) -> None:
        with suppress(RedisError, OSError):
            notice = {"origin": self.origin, "changed": conversation_ids}
            await get_channel_layer().group_send(GROUP, notice)

    async def tell_others(self) -> None:
        while await self.has_unsent.wait():
            self.has_unsent.clear()
            changed, self.unsent = self.unsent, set()
            await self.publish(list(changed))

    async def hear_others(self) -> None:
        layer = get_channel_layer()
        while True:
            try:
                await layer.group_add(GROUP, channel := await layer.new_channel())
                while notice := await layer.receive(channel):
                    if notice["origin"] != self.origin:
                        for conversation_id in notice["changed"]:
                            self.ring(conversation_id)
            except (RedisError, OSError) as error:
                logger.warning("Cannot hear the other processes: %s", error)
                await asyncio.sleep(RECONNECT_DELAY)


hub = Hub()
