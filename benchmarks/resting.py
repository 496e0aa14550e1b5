"""A server that has been started before: how soon it answers, and what it then holds."""

import statistics
import time

from benchmarks.load.open_webui import OpenWebUI
from harness.instance import Instance


def at_rest(server: Instance | OpenWebUI, starts: int, settling: float) -> tuple[float, float]:
    """The median start in seconds, and the memory (PSS) in MiB once it has settled."""
    seconds = []
    for _ in range(starts):
        server.stop()
        began = time.perf_counter()
        server.start()
        seconds.append(time.perf_counter() - began)
    time.sleep(settling)
    memory = sum(process.memory_full_info().pss for process in server.processes())
    return statistics.median(seconds), memory / 2**20
