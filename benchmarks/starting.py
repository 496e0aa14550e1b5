"""From `rolecall serve` to a healthy server, on data that has been served before."""

from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from benchmarks.report import Figure
from benchmarks.resting import at_rest
from harness.instance import Instance

STARTS = 5
SETTLING_SECONDS = 5


def run(folder: Path, options: Namespace) -> Iterator[Figure]:
    with Instance(folder) as instance:
        seconds, memory = at_rest(instance.start(), STARTS, SETTLING_SECONDS)
    yield Figure("Warm start, small built-in model, median", seconds, "s", 5)
    yield Figure("Idle memory (PSS), with that model", memory, "MiB")
