"""One question to a model, for code that is not asynchronous."""

import asyncio
import logging
import re
import time
from contextlib import suppress
from typing import Any, TypeVar

from asgiref.sync import async_to_sync
from django.db import connection
from pydantic import BaseModel, ValidationError

from core.errors import RoleCallError
from inference.endpoints import Endpoint
from inference.errors import ModelUnreachableError
from inference.reasoning import OnPiece, Piece

logger = logging.getLogger(__name__)

Shape = TypeVar("Shape", bound=BaseModel)

# Some models wrap it in a code block, or in a sentence.
JSON_OBJECT = re.compile(r"\{.*\}", re.DOTALL)
PROBE_TIMEOUT = 30
ANSWER_TIMEOUT = 120


class HeardEnoughError(Exception):
    pass


def ask_once(
    endpoint: Endpoint, question: str, seconds: float = ANSWER_TIMEOUT, **options: Any
) -> str:
    if not connection.in_atomic_block:
        connection.close()
    return async_to_sync(ask)(endpoint, question, lambda piece: None, seconds, **options)


def ask_for(shape: type[Shape], endpoint: Endpoint, question: str, seconds: float) -> Shape | None:
    """None if the model fails or answers in any other shape. For help that can be done without."""
    schema = {"name": shape.__name__, "strict": True, "schema": shape.model_json_schema()}
    wanted = {"type": "json_schema", "json_schema": schema}
    try:
        answer = JSON_OBJECT.search(ask_once(endpoint, question, seconds, response_format=wanted))
        return shape.model_validate_json(answer[0] if answer else "")
    except (RoleCallError, ValidationError) as error:
        logger.info("%s gave no %s: %s", endpoint.model, shape.__name__, type(error).__name__)
        return None


def probe(endpoint: Endpoint) -> float:
    """Return the seconds to the first word, which proves the address, the key and the name."""

    def stop(piece: Piece) -> None:
        raise HeardEnoughError

    started = time.monotonic()
    with suppress(HeardEnoughError):
        async_to_sync(ask)(endpoint, "Say OK.", stop, PROBE_TIMEOUT)
    return time.monotonic() - started


async def ask(
    endpoint: Endpoint, question: str, on_piece: OnPiece, seconds: float, **options: Any
) -> str:
    from inference import client  # Heavy, and every command imports the admin.

    prompt = [{"role": "user", "content": question}]
    try:
        # A client of its own, since this event loop may end with the call.
        async with asyncio.timeout(seconds), client.new_client(endpoint) as own:
            return (await client.stream(endpoint, prompt, on_piece, via=own, **options)).text
    except TimeoutError:
        raise ModelUnreachableError(server=endpoint.server) from None
