"""500 replies at once, beside 2,000 idle sockets."""

import asyncio
import statistics
import time
from argparse import Namespace
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path

from benchmarks.load.browsers import Browser
from benchmarks.load.paced_model import NAME, REPLY, paced_model
from benchmarks.load.waves import cpu_seconds, first_token_ms, new_session, settled_cpu_seconds
from benchmarks.report import Figure
from harness.instance import Instance
from project.launcher.web import allow_many_sockets

USERS, STREAMS, IDLE_SOCKETS = 50, 500, 2000
IDLE_SECONDS = 20


def run(folder: Path, options: Namespace) -> Iterator[Figure]:
    with (
        paced_model() as model_url,
        Instance(folder, ROLECALL_MODEL=NAME, OPENAI_BASE_URL=model_url) as instance,
    ):
        cookies = instance.start().evaluate("benchmarks.load.crowd.add", USERS)
        allow_many_sockets()
        yield from asyncio.run(measure(instance, cookies))
        yield Figure("Errors in the log", instance.log.read_text().count(" ERROR "), "", 0)


async def measure(instance: Instance, cookies: list[str]) -> list[Figure]:
    async with new_session() as session:
        everyone = islice(cycle(cookies), STREAMS + IDLE_SOCKETS)
        browsers = [Browser(session, instance.url, cookie) for cookie in everyone]
        memory = instance.memory_of("project.launcher.web")
        for browser in browsers:
            await browser.open_chat()
        memory = instance.memory_of("project.launcher.web") - memory
        spent = await settled_cpu_seconds(instance.processes)
        await asyncio.sleep(IDLE_SECONDS)
        spent = cpu_seconds(instance.processes) - spent

        talkers, began = browsers[:STREAMS], time.perf_counter()
        turns = (first_token_ms(each, in_new_chat=False) for each in talkers)
        outcomes = await asyncio.gather(*turns, return_exceptions=True)
        seconds = time.perf_counter() - began
        times = [outcome for outcome in outcomes if isinstance(outcome, float)]
        stored = [await is_stored(each) for each in talkers]
        dropped = sum(not each.socket or each.socket.closed for each in browsers)
    return [
        Figure("Memory for an idle socket", 1024 * memory / len(browsers), "KiB"),
        Figure("CPU of all processes, with every socket idle", 100 * spent / IDLE_SECONDS, "%"),
        Figure("Replies that did not arrive whole", STREAMS - len(times), "", 0),
        Figure("Replies that were not stored once and whole", stored.count(False), "", 0),
        Figure("Sockets dropped", dropped, "", 0),
        Figure("First token, median", statistics.median(times) / 1000, "s"),
        Figure("Until the last reply ends", seconds, "s"),
    ]


async def is_stored(browser: Browser) -> bool:
    page = await browser.call("GET", f"conversations/{browser.conversation_id}/messages")
    return [message["content"] for message in page["results"]][1:] == [REPLY]
