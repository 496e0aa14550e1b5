"""RoleCall beside Open WebUI, each through what its chat page sends, with the same model."""

import asyncio
from argparse import Namespace
from collections.abc import Iterator, Sequence
from pathlib import Path

from benchmarks.load.browsers import Browser
from benchmarks.load.open_webui import OpenWebUI, Visitor
from benchmarks.load.paced_model import NAME, paced_model
from benchmarks.load.waves import Direct, Processes, Talker, new_session, time_waves
from benchmarks.report import Figure
from benchmarks.resting import at_rest
from harness.client import Json
from harness.instance import Instance

USERS, STARTS = 50, 3
# For each number of streams, how many times they are started.
WAVES = {1: 9, USERS: 2}
SETTLING_SECONDS = 10
START, MEMORY = "Warm start", "Idle memory (PSS)"
# The unit, and how many times lighter than the peer we mean to be.
TARGETS = {
    "Added before the first token, 1 stream": ("ms", 3),
    "Added before the first token, 50 streams": ("ms", 5),
    "Server CPU a turn": ("ms", 3),
    START: ("s", 2),
    MEMORY: ("MiB", 1),
}

Results = dict[str, float]


def run(folder: Path, options: Namespace) -> Iterator[Figure]:
    with paced_model() as model_url:
        ours = measure_ours(folder, model_url)
        program = options.open_webui
        theirs = measure_peer(program, folder / "peer", model_url) if program else {}
    for name, value in ours.items():
        unit, times = TARGETS[name.removesuffix(", new chat")]
        yield Figure(name, value, unit)
        if theirs:
            yield Figure("    Open WebUI", theirs[name], unit)
            yield Figure("    Its figure over ours", theirs[name] / value, "times", at_least=times)


def measure_ours(folder: Path, model_url: str) -> Results:
    async def talk(cookies: list[str]) -> Results:
        async with new_session() as session:
            browsers = [Browser(session, instance.url, cookie) for cookie in cookies]
            return await under_load(browsers, Direct(session, model_url), instance.processes)

    with Instance(folder, ROLECALL_MODEL=NAME, OPENAI_BASE_URL=model_url) as instance:
        cookies = instance.start().evaluate("benchmarks.load.crowd.add", USERS)
        return while_idle(instance) | asyncio.run(talk(cookies))


def measure_peer(program: Path, folder: Path, model_url: str) -> Results:
    async def talk(users: list[Json]) -> Results:
        async with new_session() as session:
            visitors = [Visitor(session, peer.url, user) for user in users]
            for visitor in visitors:
                await visitor.connect()
            return await under_load(visitors, Direct(session, model_url), peer.processes)

    peer = OpenWebUI(program, folder, model_url).start()
    try:
        return while_idle(peer) | asyncio.run(talk(peer.add_users(USERS)))
    finally:
        peer.stop()


def while_idle(server: Instance | OpenWebUI) -> Results:
    seconds, memory = at_rest(server, STARTS, SETTLING_SECONDS)
    return {START: seconds, MEMORY: memory}


async def under_load(talkers: Sequence[Talker], model: Direct, processes: Processes) -> Results:
    """Everyone has one turn first, which is not timed."""
    await time_waves(talkers, 1, processes)
    results = {}
    for suffix in ("", ", new chat"):
        for streams, waves in WAVES.items():
            direct = await time_waves([model] * streams, waves, list)
            timing = await time_waves(talkers[:streams], waves, processes, in_new_chat=bool(suffix))
            name = f"Added before the first token, {streams} stream{'s' * (streams > 1)}{suffix}"
            results[name] = timing.first_token_ms - direct.first_token_ms
        results[f"Server CPU a turn{suffix}"] = timing.cpu_ms
    return results
