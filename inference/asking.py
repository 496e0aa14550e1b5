"""One question to a model, for code that is not asynchronous."""

import asyncio
import logging
import re
import time
from contextlib import suppress
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import from_json

from core.errors import RoleCallError
from core.text import storable
from inference.endpoints import Endpoint
from inference.errors import MalformedReplyError, ModelUnreachableError
from inference.prompts import PromptMessage, user_message
from inference.reasoning import OnPiece, Piece
from inference.waiting import wait_for

logger = logging.getLogger(__name__)

Shape = TypeVar("Shape", bound=BaseModel)

# Some models wrap it in a code block, or in a sentence.
JSON_OBJECT = re.compile(r"\{.*\}", re.DOTALL)
JSON_OPENING = re.compile(r'\{\s*"|\[\s*["{]')
PROBE_TIMEOUT = 30
ANSWER_TIMEOUT = 120


class HeardEnoughError(Exception):
    pass


def ask_once(
    endpoint: Endpoint, prompt: list[PromptMessage], seconds: float = ANSWER_TIMEOUT, **options: Any
) -> str:
    return wait_for(ask(endpoint, prompt, lambda piece: None, seconds, **options))


def ask_for(shape: type[Shape], endpoint: Endpoint, question: str, seconds: float) -> Shape | None:
    """None if the model fails or answers in any other shape. For help that can be done without."""
    prompt = [user_message(question)]
    try:
        return read_as(shape, ask_once(endpoint, prompt, seconds, response_format=format_of(shape)))
    except RoleCallError as error:
        logger.info("%s gave no %s: %s", endpoint.model, shape.__name__, type(error).__name__)
        return None


def format_of(shape: type[BaseModel]) -> dict[str, Any]:
    schema = {"name": shape.__name__, "strict": True, "schema": shape.model_json_schema()}
    return {"type": "json_schema", "json_schema": schema}


def loosely(answer: str) -> Any:
    """The JSON in an answer as far as it is whole, or None."""
    opening = JSON_OPENING.search(answer)
    try:
        return (
            from_json(storable(answer[opening.start() :]), allow_partial=True) if opening else None
        )
    except ValueError:
        return None


def read_as(shape: type[Shape], answer: str) -> Shape:
    found = JSON_OBJECT.search(answer)
    try:
        return shape.model_validate_json(found[0] if found else "")
    except ValidationError:
        raise MalformedReplyError from None


def probe(endpoint: Endpoint) -> float:
    """Return the seconds to the first word, which proves the address, the key and the name."""

    def stop(piece: Piece) -> None:
        raise HeardEnoughError

    started = time.monotonic()
    with suppress(HeardEnoughError):
        wait_for(ask(endpoint, [user_message("Say OK.")], stop, PROBE_TIMEOUT))
    return time.monotonic() - started


async def ask(
    endpoint: Endpoint,
    prompt: list[PromptMessage],
    on_piece: OnPiece,
    seconds: float,
    **options: Any,
) -> str:
    from inference import client  # Heavy, and every command imports the admin.

    try:
        async with asyncio.timeout(seconds):
            return (await client.stream(endpoint, prompt, on_piece, **options)).text
    except TimeoutError:
        raise ModelUnreachableError(server=endpoint.server) from None
