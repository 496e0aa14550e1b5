"""Wakes a conversation's followers, in this process and the others.

Only Postgres holds events. A wake-up that goes missing delays a follower and loses nothing.
"""

import asyncio
import logging
import secrets
from collections import defaultdict
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager, suppress
from typing import Any

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from redis import RedisError

logger = logging.getLogger(__name__)

Payload = dict[str, Any]

GROUP = "conversations"
BELL_CAPACITY = 16
OPENING_KEPT = 1
RECONNECT_DELAY = 1


class Bell:
    """Holds a few events at most, so a slow follower costs no memory."""

    def __init__(self) -> None:
        self.rung = asyncio.Event()
        self.news: list[Payload] | None = []

    def ring(self, news: Sequence[Payload] = ()) -> None:
        if self.news is not None and news and len(self.news) < BELL_CAPACITY:
            self.news += news
        else:
            self.news = None
        self.rung.set()

    async def wait(self, seconds: float) -> bool:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self.rung.wait()
        return self.rung.is_set()

    def take(self) -> list[Payload]:
        """All that has happened since the last take, or nothing if that is not known."""
        news, self.news = self.news, []
        self.rung.clear()
        return news or []


class Hub:
    def __init__(self) -> None:
        self.origin = secrets.token_hex(8)
        self.bells: defaultdict[str, set[Bell]] = defaultdict(set)
        self.loop: asyncio.AbstractEventLoop | None = None
        self.unsent: set[str] = set()
        # The events of turns that have only just begun here, for the follower about to arrive.
        self.openings: dict[str, Sequence[Payload]] = {}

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
    def listening(self, conversation_id: str, bell: Bell | None = None) -> Iterator[Bell]:
        self.bells[conversation_id].add(bell := bell or Bell())
        try:
            yield bell
        finally:
            self.bells[conversation_id].remove(bell)
            if not self.bells[conversation_id]:
                del self.bells[conversation_id]

    def announce(self, conversation_id: str, news: Sequence[Payload] = ()) -> None:
        """From any thread of any process."""
        if self.loop:
            self.loop.call_soon_threadsafe(self.broadcast, conversation_id, news)
        else:
            async_to_sync(self.publish)([conversation_id])

    async def announce_from_loop(self, key: str) -> None:
        """From any event loop of any process."""
        if self.loop:
            self.announce(key)
        else:
            await self.publish([key])

    def broadcast(self, conversation_id: str, news: Sequence[Payload] = ()) -> None:
        """From the event loop. Passing the events saves local followers a query."""
        self.ring(conversation_id, news)
        if news and news[-1]["type"] == "start":
            self.openings[conversation_id] = news
            asyncio.get_running_loop().call_later(
                OPENING_KEPT, self.openings.pop, conversation_id, None
            )
        self.unsent.add(conversation_id)
        self.has_unsent.set()

    def ring(self, conversation_id: str, news: Sequence[Payload] = ()) -> None:
        self.openings.pop(conversation_id, None)
        for bell in self.bells.get(conversation_id, ()):
            bell.ring(news)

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
