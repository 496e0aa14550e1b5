"""One streamed request to an OpenAI-compatible server, with its failures named."""

import asyncio
import json
import re
from collections.abc import AsyncIterator, Sequence
from contextlib import aclosing
from typing import Any

import aiohttp  # noqa: F401 (the SDK would import it during the first message)
import httpx2
import openai
from django.utils.translation import gettext as _

from core.addresses import is_local
from inference import errors, metering
from inference.chunks import ChunkReader, Completion
from inference.endpoints import Endpoint
from inference.pacing import unhurried
from inference.prompts import PromptMessage, estimate_written, prompt_tokens
from inference.reasoning import OnPiece
from inference.refusals import explain
from inference.wire import read_chunks, read_whole

# A model on a CPU can be silent for minutes while it reads a long prompt.
TIMEOUT = openai.Timeout(300, connect=10)
MAX_REPLY_CHARACTERS = 1_000_000
ASK_FOR_USAGE = {"stream_options": {"include_usage": True}}
USAGE_REFUSED = re.compile(r"stream_?options|include_?usage", re.IGNORECASE)

# A client's connections belong to the event loop that opened them.
clients: dict[tuple[asyncio.AbstractEventLoop, str, str], openai.AsyncOpenAI] = {}
# Those that refuse to be asked for usage.
uncounting: set[Endpoint] = set()


def new_client(endpoint: Endpoint) -> openai.AsyncOpenAI:
    return openai.AsyncOpenAI(
        base_url=endpoint.url,
        api_key=endpoint.key or "none",  # Left empty, it would be taken from the environment.
        timeout=TIMEOUT,
        # A proxy named in the environment has no business seeing local chats.
        http_client=openai.DefaultAioHttpClient(trust_env=not is_local(endpoint.url)),
    )


def shared_client(endpoint: Endpoint) -> openai.AsyncOpenAI:
    key = (asyncio.get_running_loop(), endpoint.url, endpoint.key)
    if key not in clients:
        clients[key] = new_client(endpoint)
    return clients[key]


async def close() -> None:
    for key in [key for key in clients if key[0] is asyncio.get_running_loop()]:
        await clients.pop(key).close()


async def stream(
    endpoint: Endpoint,
    messages: Sequence[PromptMessage],
    on_piece: OnPiece,
    retries: int = 1,
    **options: Any,
) -> Completion:
    """Cancelling this closes the request, so the server stops writing."""
    body = {"model": endpoint.model, "messages": messages, "stream": True, **options}
    if payer := metering.payer.get():
        await metering.call_starting.asend(None, payer=payer)
    try:
        events = await post_asking_usage(endpoint, body, retries)
    except openai.APIConnectionError as error:
        raise errors.ModelUnreachableError(server=endpoint.server) from error
    except openai.APIStatusError as error:
        raise explain(error.body, endpoint, error.status_code) from error
    async with aclosing(events.response) as answer:
        content_type = answer.headers.get("content-type", "")
        if "html" in content_type:
            raise errors.ModelError(cause=_("its answer is a web page. Check the base URL."))
        reader = ChunkReader()
        async with aclosing(unhurried(answer.aiter_bytes(), reader)) as received:
            chunks = (read_whole if "json" in content_type else read_chunks)(received)
            await read(chunks, reader, endpoint, on_piece)
    tools = json.dumps(options["tools"]) if "tools" in options else ""
    completion = reader.completion(prompt_tokens(messages) + estimate_written(len(tools)))
    if payer:
        await metering.call_completed.asend(None, payer=payer, completion=completion)
    return completion


async def post_asking_usage(
    endpoint: Endpoint, body: dict[str, Any], retries: int
) -> openai.AsyncStream[Any]:
    if endpoint not in uncounting:
        try:
            return await post(endpoint, body | ASK_FOR_USAGE, retries)
        except openai.APIStatusError as error:
            if not USAGE_REFUSED.search(str(error.body)):
                raise
    events = await post(endpoint, body, retries)
    # Only now is it sure: some servers quote the whole request, whatever is wrong with it.
    uncounting.add(endpoint)
    return events


async def post(endpoint: Endpoint, body: dict[str, Any], retries: int) -> openai.AsyncStream[Any]:
    # Plain dicts: the typed API spends far longer building and checking objects.
    return await shared_client(endpoint).post(
        "/chat/completions",
        body=body,
        options={"max_retries": retries},
        cast_to=object,
        stream=True,
        stream_cls=openai.AsyncStream[Any],
    )


async def read(
    chunks: AsyncIterator[dict[str, Any]],
    reader: ChunkReader,
    endpoint: Endpoint,
    on_piece: OnPiece,
) -> None:
    written = 0
    try:
        async for chunk in chunks:
            if chunk.get("error"):
                raise explain(chunk, endpoint)
            for piece in reader.read(chunk):
                written += len(piece.text)
                on_piece(piece)
            if written > MAX_REPLY_CHARACTERS:
                reader.finish_reason = "length"
                break
    except httpx2.RequestError:
        pass  # Whether the reply was whole is for its finish reason to say.
    except (ValueError, TypeError, AttributeError, RecursionError) as error:
        raise errors.ModelError(cause=_("its answer is not in OpenAI's format.")) from error
    finally:
        for piece in reader.flush():
            on_piece(piece)
