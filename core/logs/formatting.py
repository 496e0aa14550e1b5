"""An exception's message may quote a chat or a key, and so may the values that a library logs."""

import logging
import os
import traceback
from collections.abc import Collection, Iterator, Mapping
from copy import copy
from typing import Any

from core.logs.request_ids import request_id

LAYOUT = "%(asctime)s %(levelname)s [%(request_id)s] %(name)s: %(message)s"
WITHHELD = "…"
# Which task failed.
HARMLESS = {("celery.app.trace", key) for key in ("name", "id", "description")}


class Formatter(logging.Formatter):
    def __init__(self) -> None:
        super().__init__(LAYOUT)

    def format(self, record: logging.LogRecord) -> str:
        record.request_id = request_id.get()
        return super().format(record)


class DiscreetFormatter(Formatter):
    """Shows where an exception arose and its type. Values are shown only for trusted packages."""

    def __init__(self, trusted: Collection[str]) -> None:
        super().__init__()
        self.trusted = trusted

    def format(self, record: logging.LogRecord) -> str:
        is_trusted = record.name.partition(".")[0] in self.trusted
        record = copy(record)
        record.exc_text = None
        if isinstance(record.args, Mapping):
            record.args = {
                key: shown(value, is_trusted or (record.name, key) in HARMLESS)
                for key, value in record.args.items()
            }
        elif record.args:
            record.args = tuple(shown(value, is_trusted) for value in record.args)
        else:
            # After its first line, asyncio's message goes on to quote the exception.
            record.msg = str(shown(record.msg, is_trusted=True)).partition("\n")[0]
        return super().format(record)

    def formatException(self, exc_info: Any) -> str:  # noqa: N802
        return "".join(trace(exc_info[1], set())).rstrip()


def shown(value: object, is_trusted: bool) -> object:
    if isinstance(value, BaseException):
        return name_of(value)
    return value if is_trusted or isinstance(value, int | float) else WITHHELD


def name_of(error: BaseException) -> str:
    name = f"{type(error).__module__}.{type(error).__qualname__}".removeprefix("builtins.")
    if isinstance(error, OSError) and isinstance(error.errno, int):
        return f"{name} ({os.strerror(error.errno)})"
    return name


def trace(error: BaseException | None, seen: set[int]) -> Iterator[str]:
    if error is None or id(error) in seen:
        return
    seen.add(id(error))
    yield from trace(error.__cause__ or error.__context__, seen)
    if isinstance(error, BaseExceptionGroup):
        for inner in error.exceptions:
            yield from trace(inner, seen)
    yield "Traceback (most recent call last):\n"
    yield from traceback.format_tb(error.__traceback__)
    yield f"{name_of(error)}\n"
