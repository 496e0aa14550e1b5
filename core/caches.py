"""Empties the caches that hold users' text, in every process, once an account is deleted.

Those are the bounded ones: what is cached for good comes from our own files. They are found by
looking through our modules, so that a new one cannot be left out.
"""

import secrets
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from cachetools import Cache
from django.conf import settings
from django.core.cache import cache
from redis import RedisError

ORDER_KEY = "clear-caches"
ORDER_KEPT_SECONDS = 600
POLL_SECONDS = 5


def clear_everywhere() -> None:
    order = secrets.token_hex(8)
    watcher.obey(order)
    with suppress(RedisError):
        cache.set(ORDER_KEY, order, ORDER_KEPT_SECONDS)


def clear_here() -> None:
    for names in namespaces():
        for name, value in names.items():
            # A cache that is no function's has its lock beside it, where it is defined.
            if isinstance(value, Cache) and (lock := names.get(f"{name}_lock")):
                with lock:
                    value.clear()
            elif is_bounded_function(value):
                value.cache_clear()


def namespaces() -> Iterator[dict[str, Any]]:
    for name, module in sys.modules.copy().items():
        if name.partition(".")[0] in settings.OWN_APPS:
            yield vars(module).copy()


def is_bounded_function(value: Any) -> bool:
    """Whether it is one that functools or cachetools caches, up to some size."""
    attributes = getattr(value, "__dict__", {}) if callable(value) else {}
    if "cache_parameters" in attributes:
        return value.cache_parameters()["maxsize"] is not None
    return isinstance(attributes.get("cache"), Cache)


class Watcher:
    """Looks for other processes' orders from a thread, so that no request pays for it."""

    def __init__(self) -> None:
        self.obeyed = ""
        self.started = threading.Lock()

    def start(self, **signal_arguments: Any) -> None:
        if self.started.acquire(blocking=False):
            threading.Thread(target=self.watch, name="caches", daemon=True).start()

    def watch(self) -> None:
        while True:
            time.sleep(POLL_SECONDS)
            self.look()

    def look(self) -> None:
        with suppress(RedisError):
            if order := cache.get(ORDER_KEY):
                self.obey(order)

    def obey(self, order: str) -> None:
        if order != self.obeyed:
            self.obeyed = order
            clear_here()


watcher = Watcher()
