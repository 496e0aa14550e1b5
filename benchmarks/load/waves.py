"""Times turns that start together."""

import asyncio
import statistics
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

import aiohttp
import psutil

from benchmarks.first_token import remark
from benchmarks.load.paced_model import NAME

Processes = Callable[[], list[psutil.Process]]

# Of one core. Below it, a server has finished what it does after a reply.
IDLE_LOAD, IDLE_WINDOW = 0.06, 0.5


class Talker(Protocol):
    async def say(self, content: str) -> float:
        """Return the time of the reply's first word, once it is whole. Raise if any is lost."""

    async def begin_new_chat(self) -> None: ...


@dataclass(frozen=True)
class Timing:
    first_token_ms: float
    cpu_ms: float


@dataclass
class Direct:
    """Talks to the model itself."""

    session: aiohttp.ClientSession
    url: str

    async def say(self, content: str) -> float:
        body = {"model": NAME, "stream": True, "messages": [{"role": "user", "content": content}]}
        async with self.session.post(f"{self.url}/chat/completions", json=body) as response:
            await response.content.readline()
            return time.perf_counter()

    async def begin_new_chat(self) -> None:
        pass


def new_session() -> aiohttp.ClientSession:
    return aiohttp.ClientSession(
        connector=aiohttp.TCPConnector(limit=0, keepalive_timeout=2),
        cookie_jar=aiohttp.DummyCookieJar(),
        timeout=aiohttp.ClientTimeout(total=300),
        raise_for_status=True,
    )


def cpu_seconds(processes: Processes) -> float:
    """With that of their children that have ended."""
    return sum(sum(process.cpu_times()[:4]) for process in processes())


async def settled_cpu_seconds(processes: Processes) -> float:
    before = cpu_seconds(processes)
    while True:
        await asyncio.sleep(IDLE_WINDOW)
        if (after := cpu_seconds(processes)) - before <= IDLE_LOAD * IDLE_WINDOW:
            return after
        before = after


async def first_token_ms(talker: Talker, in_new_chat: bool) -> float:
    if in_new_chat:
        await talker.begin_new_chat()
    began = time.perf_counter()
    return 1000 * (await talker.say(f"{remark()}. What should I tell them?") - began)


async def time_waves(
    talkers: Sequence[Talker], waves: int, processes: Processes, *, in_new_chat: bool = False
) -> Timing:
    times: list[float] = []
    spent = 0.0
    before = await settled_cpu_seconds(processes)
    for _ in range(waves):
        times += await asyncio.gather(*(first_token_ms(each, in_new_chat) for each in talkers))
        spent = await settled_cpu_seconds(processes) - before
    return Timing(statistics.median(times), 1000 * spent / len(times))
