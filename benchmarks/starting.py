"""From `rolecall serve` to a healthy server, on data that has been served before."""

import statistics
import time
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from benchmarks.report import Figure
from harness.instance import Instance

STARTS = 5
SETTLING_SECONDS = 5


def run(folder: Path, options: Namespace) -> Iterator[Figure]:
    with Instance(folder) as instance:
        instance.start()
        seconds = []
        for _ in range(STARTS):
            instance.stop()
            began = time.perf_counter()
            instance.start()
            seconds.append(time.perf_counter() - began)
        time.sleep(SETTLING_SECONDS)
        memory = sum(process.memory_full_info().pss for process in instance.processes())
    yield Figure("Warm start, small built-in model, median", statistics.median(seconds), "s", 5)
    yield Figure("Idle memory (PSS), with that model", memory / 2**20, "MiB")
