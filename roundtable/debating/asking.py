"""Asks a seat's model until it answers, through an outage if need be."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager, nullcontext

from pydantic import BaseModel

from core.db import in_thread
from inference import fitting
from inference.asking import format_of
from inference.chunks import Completion
from inference.endpoints import BUILTIN, Endpoint, current_endpoint
from inference.errors import ContextOverflowError, MessageRefusedError, ModelError
from inference.fitting import BuildPrompt
from inference.reasoning import OnPiece

FIRST_PAUSE, LONGEST_PAUSE = 0.5, 8
# Seconds of failure, after which the roundtable fails and waits for its user to resume it.
PATIENCE = 600
BUILTIN_MAX_TOKENS, BUILTIN_MAX_JSON_TOKENS = 220, 500

# The built-in model writes two replies at a time, and one is kept free for chats.
builtin_turn = asyncio.Semaphore(1)


async def ask_until_answered(
    provider_id: int | None,
    build: BuildPrompt,
    on_piece: OnPiece,
    on_failure: Callable[[ModelError], Awaitable[None]],
    shape: type[BaseModel] | None,
) -> Completion:
    failing_since, pause = None, FIRST_PAUSE
    while True:
        try:
            return await ask(await in_thread(current_endpoint, provider_id), build, on_piece, shape)
        except ModelError as error:
            failing_since = failing_since or time.monotonic()
            is_refusal = isinstance(error, MessageRefusedError)
            # Not every server can hold a model to a shape, and the answer is read without one too.
            if shape and is_refusal and not isinstance(error, ContextOverflowError):
                shape = None
                continue
            if is_refusal or time.monotonic() > failing_since + PATIENCE:
                raise
            shape = shape if pause < LONGEST_PAUSE / 4 else None
            await on_failure(error)
            await asyncio.sleep(pause)
            pause = min(2 * pause, LONGEST_PAUSE)


async def ask(
    endpoint: Endpoint, build: BuildPrompt, on_piece: OnPiece, shape: type[BaseModel] | None
) -> Completion:
    options: dict[str, object] = {"response_format": format_of(shape)} if shape else {}
    queue: AbstractAsyncContextManager[None] = nullcontext()
    if endpoint.id == BUILTIN:
        queue = builtin_turn
        options["max_tokens"] = BUILTIN_MAX_JSON_TOKENS if shape else BUILTIN_MAX_TOKENS
    async with queue:
        prompt = await build(fitting.budget_of(endpoint))
        return await fitting.ask(endpoint, prompt, on_piece, rebuild=build, **options)
