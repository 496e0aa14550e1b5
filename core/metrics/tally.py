"""A process counts in memory, and adds its counts to the totals in Redis every few seconds."""

import json
import threading
import time
from bisect import bisect_left
from collections import defaultdict
from contextlib import suppress
from functools import cache

from django.conf import settings
from redis import Redis, RedisError

TOTALS_KEY = "rolecall:metrics"
FLUSH_SECONDS = 5
BOUNDS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 120, float("inf"))
SUM = len(BOUNDS)

# A histogram's name, then the values of its labels.
Series = tuple[str, ...]

unsent: defaultdict[tuple[Series, int], float] = defaultdict(float)
lock = threading.Lock()
flusher_started = threading.Lock()


@cache
def redis() -> Redis:
    return Redis.from_url(settings.REDIS_URL, socket_timeout=2, socket_connect_timeout=2)


def observe(series: Series, seconds: float) -> None:
    with lock:
        unsent[series, bisect_left(BOUNDS, seconds)] += 1
        unsent[series, SUM] += seconds
    if flusher_started.acquire(blocking=False):
        threading.Thread(target=keep_flushing, name="metrics", daemon=True).start()


def keep_flushing() -> None:
    while True:
        time.sleep(FLUSH_SECONDS)
        flush()


def flush() -> None:
    """What Redis does not take is dropped, rather than risk counting it twice."""
    with lock:
        amounts = unsent.copy()
        unsent.clear()
    with suppress(RedisError), redis().pipeline() as pipeline:
        for field, amount in amounts.items():
            pipeline.hincrbyfloat(TOTALS_KEY, json.dumps(field), amount)
        pipeline.execute()


def totals() -> dict[Series, list[float]]:
    """For each series, the count in each bucket, and lastly the sum."""
    flush()
    found: defaultdict[Series, list[float]] = defaultdict(lambda: [0] * (SUM + 1))
    for field, amount in redis().hscan_iter(TOTALS_KEY):
        series, place = json.loads(field)
        found[tuple(series)][place] = float(amount)
    return found
