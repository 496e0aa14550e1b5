"""How asynchronous code reaches the database."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import ParamSpec, TypeVar

from channels.db import DatabaseSyncToAsync
from django.conf import settings

P = ParamSpec("P")
T = TypeVar("T")

# Django's async ORM and Channels' default would queue every socket behind one thread.
executor = ThreadPoolExecutor(settings.DATABASE_THREADS, thread_name_prefix="database")


async def in_thread(function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Run blocking code, and give its connection back to the pool straight afterwards."""
    call = DatabaseSyncToAsync(function, thread_sensitive=False, executor=executor)
    return await call(*args, **kwargs)
