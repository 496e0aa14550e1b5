"""Asks a model within its limits, and learns the real ones from its refusals."""

import re
from collections.abc import Awaitable, Callable
from typing import Any

from inference import client
from inference.chunks import Completion
from inference.endpoints import Endpoint
from inference.errors import (
    ContextOverflowError,
    ImagesRefusedError,
    MessageRefusedError,
    ModelError,
    ToolsRefusedError,
)
from inference.prompts import PromptMessage, prompt_tokens, without_images
from inference.reasoning import OnPiece, Piece

BuildPrompt = Callable[[int], Awaitable[list[PromptMessage]]]

MAX_RESERVED_FOR_REPLY = 4096
SHRINK_FACTOR = 0.6
NEW_LIMIT_NAME = "max_completion_tokens"
NOT_SUPPORTED = re.compile(r"support|enable|jinja|unrecognized|not (allowed|permitted)", re.I)

learned_budgets: dict[Endpoint, int] = {}
toolless: set[Endpoint] = set()


def calls_tools(endpoint: Endpoint) -> bool:
    return endpoint.calls_tools and endpoint not in toolless


def budget_of(endpoint: Endpoint) -> int:
    reserved = min(endpoint.context_tokens // 4, MAX_RESERVED_FOR_REPLY)
    return learned_budgets.get(endpoint, endpoint.context_tokens - reserved)


async def ask(
    endpoint: Endpoint,
    prompt: list[PromptMessage],
    on_piece: OnPiece,
    *,
    rebuild: BuildPrompt | None = None,
    **options: Any,
) -> Completion:
    """`rebuild` makes the prompt for a smaller budget. Nothing is retried once output began."""
    has_begun = False

    def relay(piece: Piece) -> None:
        nonlocal has_begun
        has_begun = True
        on_piece(piece)

    budget = first_budget = budget_of(endpoint)
    while True:
        try:
            completion = await client.stream(endpoint, prompt, relay, **options)
        except ContextOverflowError:
            refused = prompt_tokens(prompt)
            budget = int(min(budget, refused) * SHRINK_FACTOR)
            if rebuild and not has_begun:
                prompt = await rebuild(budget)
            if prompt_tokens(prompt) >= refused:
                raise
        except MessageRefusedError as error:
            # Every server knows the old name, but OpenAI's reasoning models insist on the new.
            if has_begun or "max_tokens" not in options or NEW_LIMIT_NAME not in str(error):
                raise
            options[NEW_LIMIT_NAME] = options.pop("max_tokens")
        except ImagesRefusedError as error:
            if has_begun or without_images(prompt) == prompt:
                raise MessageRefusedError(**error.context) from error
            prompt = without_images(prompt)
        except ToolsRefusedError as error:
            if has_begun or "tools" not in options:
                raise ModelError(**error.context) from error
            # A complaint about one call or one schema says nothing of the next turn.
            cause = error.context["cause"].lower()
            if NOT_SUPPORTED.search(cause) and "schema" not in cause:
                toolless.add(endpoint)
            raise
        else:
            if budget < first_budget:
                learned_budgets[endpoint] = max(budget, prompt_tokens(prompt))
            return completion
