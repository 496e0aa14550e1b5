"""Lets a thread wait for a model, on a loop that outlives the call and keeps its connections."""

import asyncio
import atexit
import threading
from collections.abc import Coroutine
from concurrent.futures import Future
from functools import cache
from typing import Any, TypeVar

from django.db import connection

T = TypeVar("T")

starting = threading.Lock()


def wait_for(work: Coroutine[Any, Any, T]) -> T:
    """The thread's database connection goes back to the pool meanwhile."""
    if not connection.in_atomic_block:
        connection.close()
    return in_background(work).result()


def in_background(work: Coroutine[Any, Any, T]) -> Future[T]:
    with starting:
        loop = background_loop()
    return asyncio.run_coroutine_threadsafe(work, loop)


@cache
def background_loop() -> asyncio.AbstractEventLoop:
    from inference import client  # Heavy, and every command imports the admin.

    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="model-calls", daemon=True).start()
    atexit.register(lambda: asyncio.run_coroutine_threadsafe(client.close(), loop).result())
    return loop
