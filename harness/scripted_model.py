"""An OpenAI-compatible server on loopback that says what it is told to."""

import asyncio
import json
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from aiohttp import web

Json = dict[str, Any]


@dataclass
class Refusal:
    status: int
    body: Json


class Hangup:
    """Drop the connection in mid-stream."""


# Text is a content delta, a dict a whole chunk, bytes go out raw, a number is a pause in
# seconds, and an event holds the stream until it is set.
Step = str | Json | bytes | float | threading.Event | Hangup
Script = Iterable[Step] | Refusal


def chunk(finish_reason: str | None = None, **delta: Any) -> Json:
    return {"choices": [{"index": 0, "delta": delta, "finish_reason": finish_reason}]}


def says(*steps: Step) -> list[Step]:
    return [*steps, chunk("stop"), b"data: [DONE]\n\n"]


def used(prompt_tokens: int, completion_tokens: int) -> Json:
    usage = {"prompt_tokens": prompt_tokens, "completion_tokens": completion_tokens}
    return {"choices": [], "usage": usage}


def calls(name: str, /, **arguments: Any) -> Json:
    function = {"name": name, "arguments": json.dumps(arguments)}
    return chunk(tool_calls=[{"id": f"call-{name}", "type": "function", "function": function}])


@dataclass
class Call:
    body: Json
    headers: dict[str, str]
    abandoned: threading.Event = field(default_factory=threading.Event)
    arrived: float = field(default_factory=time.perf_counter)

    @property
    def messages(self) -> list[Json]:
        return self.body["messages"]

    @property
    def tools(self) -> set[str]:
        return {tool["function"]["name"] for tool in self.body.get("tools", [])}

    @property
    def text(self) -> str:
        return json.dumps(self.messages, ensure_ascii=False)


class ScriptedModel:
    def __init__(self) -> None:
        self.reset()
        self.loop = asyncio.new_event_loop()
        threading.Thread(target=self.loop.run_forever, daemon=True).start()
        self.url = asyncio.run_coroutine_threadsafe(self.listen(), self.loop).result()

    def reset(self) -> None:
        self.calls: list[Call] = []
        self.scripts: deque[Script] = deque()
        self.otherwise: Callable[[Call], Script] = lambda call: says("Hello", " there.")
        # Requests for JSON come from the worker, at any moment, so they have a script apart.
        self.structured_calls: list[Call] = []
        self.structured: Callable[[Call], Script] = lambda call: says("{}")

    def will(self, *scripts: Script) -> None:
        self.scripts.extend(scripts)

    def close(self) -> None:
        asyncio.run_coroutine_threadsafe(self.runner.cleanup(), self.loop).result()
        self.loop.call_soon_threadsafe(self.loop.stop)

    async def listen(self) -> str:
        application = web.Application(client_max_size=2**26)
        application.router.add_post("/v1/chat/completions", self.complete)
        self.runner = web.AppRunner(
            application, access_log=None, handler_cancellation=True, shutdown_timeout=0.1
        )
        await self.runner.setup()
        await web.TCPSite(self.runner, "127.0.0.1", 0, backlog=1024).start()
        return f"http://127.0.0.1:{self.runner.addresses[0][1]}/v1"

    def script_for(self, call: Call) -> Script:
        if "response_format" in call.body:
            self.structured_calls.append(call)
            return self.structured(call)
        self.calls.append(call)
        return self.scripts.popleft() if self.scripts else self.otherwise(call)

    async def complete(self, request: web.Request) -> web.StreamResponse:
        script = self.script_for(call := Call(await request.json(), dict(request.headers)))
        if isinstance(script, Refusal):
            return web.json_response(script.body, status=script.status)
        response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
        await response.prepare(request)
        try:
            for step in script:
                await self.perform(step, request, response)
        except (asyncio.CancelledError, ConnectionError):
            call.abandoned.set()
        else:
            with suppress(ConnectionError):
                await response.write_eof()
        return response

    async def perform(self, step: Step, request: web.Request, response: web.StreamResponse) -> None:
        if isinstance(step, threading.Event):
            while not step.is_set():  # noqa: ASYNC110 (it is set from another thread)
                await asyncio.sleep(0.005)
        elif isinstance(step, Hangup):
            request.protocol.force_close()
        elif isinstance(step, bytes):
            await response.write(step)
        elif isinstance(step, str | dict):
            data = chunk(content=step) if isinstance(step, str) else step
            await response.write(f"data: {json.dumps(data)}\n\n".encode())
        else:
            await asyncio.sleep(step)
