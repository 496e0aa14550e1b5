"""A model server in a process of its own, which writes the same reply at a steady pace."""

import asyncio
import json
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from aiohttp import web

from harness.client import eventually
from harness.instance import free_port, is_listening
from harness.scripted_model import Json, chunk

NAME = "paced"
TOKENS, GAP = 200, 0.02
SENTENCE = "It may help to ask what they hope for, and what they would miss."
WORDS = [f"{word} " for word in (SENTENCE.split() * TOKENS)[:TOKENS]]
REPLY = "".join(WORDS)
# It fits whatever either product asks for in the background.
CHORE = json.dumps({"title": "A move", "tags": ["Life"], "follow_ups": ["When?"]})


@contextmanager
def paced_model() -> Iterator[str]:
    """Yields its base URL."""
    port = free_port()
    with subprocess.Popen([sys.executable, "-m", __name__, str(port)]) as process:
        try:
            eventually(lambda: is_listening(port))
            yield f"http://127.0.0.1:{port}/v1"
        finally:
            process.kill()


def frame(data: Json) -> bytes:
    return f"data: {json.dumps(data)}\n\n".encode()


FRAMES = [frame(chunk(content=word)) for word in WORDS]


async def complete(request: web.Request) -> web.StreamResponse:
    body = await request.json()
    if "response_format" in body or not body.get("stream"):
        message = {"role": "assistant", "content": CHORE}
        return web.json_response({"choices": [{"message": message, "finish_reason": "stop"}]})
    response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
    await response.prepare(request)
    clock = asyncio.get_running_loop().time
    began = clock()
    with suppress(ConnectionError):
        for number, data in enumerate(FRAMES, 1):
            await response.write(data)
            await asyncio.sleep(began + number * GAP - clock())
        await response.write_eof(frame(chunk("stop")) + b"data: [DONE]\n\n")
    return response


async def list_models(request: web.Request) -> web.Response:
    return web.json_response({"data": [{"id": NAME, "object": "model", "owned_by": NAME}]})


async def embed(request: web.Request) -> web.Response:
    texts = (await request.json())["input"]
    count = 1 if isinstance(texts, str) else len(texts)
    return web.json_response({"data": [{"index": n, "embedding": [1, 0]} for n in range(count)]})


if __name__ == "__main__":
    application = web.Application(client_max_size=2**25)
    application.router.add_post("/v1/chat/completions", complete)
    application.router.add_post("/v1/embeddings", embed)
    application.router.add_get("/v1/models", list_models)
    port = int(sys.argv[1])
    web.run_app(application, host="127.0.0.1", port=port, backlog=2048, access_log=None, print=None)
