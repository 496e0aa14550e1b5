"""Every interface at the usual size and at ten times that, with the ratio of the two times."""

import statistics
import time
from argparse import Namespace
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from pathlib import Path

from benchmarks.report import Figure
from benchmarks.timing.actions import WHOLESALE, Action, everyday
from benchmarks.timing.site import Site
from harness.instance import Instance
from harness.scripted_model import ScriptedModel, says

SCALES = (1, 10)
REPEATS = 7
REPLY = ["Some things to consider:\n", *["\n- **Ask** when it would be, and what it costs."] * 12]


def run(folder: Path, options: Namespace) -> Iterator[Figure]:
    with ExitStack() as stack, ThreadPoolExecutor() as filler:
        model = stack.enter_context(closing(ScriptedModel()))
        model.otherwise = lambda call: says(*REPLY)
        provider = {"ROLECALL_MODEL": "scripted", "OPENAI_BASE_URL": model.url}
        instances = []
        for scale in SCALES:
            (own := folder / str(scale)).mkdir()
            instances.append(stack.enter_context(Instance(own, **provider)))
        sites = list(filler.map(Site, instances, SCALES))

        usual, large = (
            each.evaluate("benchmarks.timing.inside.time_schedule") for each in instances
        )
        for task in usual:
            name = f"Idle {task.rpartition('.')[2]}, {usual[task][1]:,} → {large[task][1]:,} rows"
            yield compared(name, usual[task][0], large[task][0])
        admin_lists = instances[0].evaluate("benchmarks.timing.inside.admin_lists")
        for name, action in everyday(admin_lists).items():
            # The sizes take turns, so that a busy moment slows both. The first round only warms up.
            rounds = [timed(action, sites) for _ in range(REPEATS + 1)][1:]
            yield compared(name, *map(statistics.median, zip(*rounds, strict=True)))
        for name, action in WHOLESALE.items():
            yield compared(name, *timed(action, sites))


def timed(action: Action, sites: Sequence[Site]) -> list[float]:
    times = []
    for site in sites:
        began = time.perf_counter()
        action(site)
        times.append(1000 * (time.perf_counter() - began))
    return times


def compared(name: str, usual: float, large: float) -> Figure:
    return Figure(f"{name}: {usual:,.1f} → {large:,.1f} ms", large / usual, "times")
