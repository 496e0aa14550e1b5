"""How asynchronous code reaches the database."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, ParamSpec, TypeVar

import psycopg
from channels.db import DatabaseSyncToAsync
from django.conf import settings
from django.db import connection

P = ParamSpec("P")
T = TypeVar("T")

# Django's async ORM and Channels' default would queue every socket behind one thread.
executor = ThreadPoolExecutor(settings.DATABASE_THREADS, thread_name_prefix="database")
spare_executor = ThreadPoolExecutor(64, thread_name_prefix="spare")


async def in_thread(function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Run blocking code, and give its connection back to the pool straight afterwards."""
    call = DatabaseSyncToAsync(function, thread_sensitive=False, executor=executor)
    return await call(*args, **kwargs)


async def in_spare_thread(function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """The same, for code that may spend long waiting on something other than the database."""
    return await DatabaseSyncToAsync(function, thread_sensitive=False, executor=spare_executor)(
        *args, **kwargs
    )


def rows_of(sql: str, *values: Any) -> list[tuple[Any, ...]]:
    """Postgres plans a repeated one only once, which is why a turn's queries come here."""
    connection.ensure_connection()
    with connection.wrap_database_errors:
        binding: Any = psycopg.Cursor(connection.connection)
    with connection.make_cursor(binding) as cursor:
        cursor.execute(sql, values)
        return cursor.fetchall()
