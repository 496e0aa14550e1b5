"""One id follows a request into its turn and its tasks."""

import logging
import re
import secrets
from contextvars import Context, ContextVar
from typing import Any

logger = logging.getLogger(__name__)

HEADER = b"x-request-id"
ACCEPTABLE = re.compile(rb"[\w.:=-]{1,128}")

request_id = ContextVar("request_id", default="-")


def given_or_new(headers: list[tuple[bytes, bytes]]) -> bytes:
    for name, value in headers:
        if name == HEADER and ACCEPTABLE.fullmatch(value):
            return value
    return secrets.token_hex(8).encode()


def fresh_context() -> Context:
    """For work that outlives a request, and must keep nothing of it but its id."""
    context = Context()
    context.run(request_id.set, request_id.get())
    return context


def stamp_task(headers: dict[str, Any], **signal_arguments: Any) -> None:
    headers["request_id"] = request_id.get()


def adopt_from_task(task: Any, **signal_arguments: Any) -> None:
    request_id.set(task.request.get("request_id") or "-")
    logger.debug("Running %s", task.name)
