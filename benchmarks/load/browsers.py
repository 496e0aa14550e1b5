"""What RoleCall's chat page asks of the server."""

import asyncio
import secrets
import time
from dataclasses import dataclass, field
from typing import Any

import aiohttp

from benchmarks.load.paced_model import REPLY
from harness.client import Json

CSRF_TOKEN = secrets.token_hex(16)


@dataclass
class Browser:
    session: aiohttp.ClientSession
    url: str
    cookie: str
    conversation_id: str = ""
    following: asyncio.Task[None] | None = None
    socket: aiohttp.ClientWebSocketResponse | None = None
    events: asyncio.Queue[tuple[float, Json]] = field(default_factory=asyncio.Queue)

    @property
    def headers(self) -> dict[str, str]:
        return {"Cookie": f"{self.cookie}; csrftoken={CSRF_TOKEN}", "X-CSRFToken": CSRF_TOKEN}

    async def call(self, method: str, path: str, body: Any = None, **headers: str) -> Any:
        url, headers = f"{self.url}/api/{path}", self.headers | headers
        async with self.session.request(method, url, json=body, headers=headers) as response:
            return await response.json()

    async def follow(self) -> None:
        url = f"{self.url}/ws/conversations/{self.conversation_id}?after=0&html=1"
        async with self.session.ws_connect(url, headers=self.headers) as self.socket:
            async for frame in self.socket:
                self.events.put_nowait((time.perf_counter(), frame.json()))

    async def open_chat(self) -> None:
        self.conversation_id = (await self.call("POST", "conversations", {}))["id"]
        self.following = asyncio.create_task(self.follow())

    async def begin_new_chat(self) -> None:
        if self.following:
            self.following.cancel()
        self.following = self.socket = None

    async def say(self, content: str) -> float:
        key = secrets.token_hex(8)
        if self.socket:
            frame = {"type": "message", "content": content, "idempotency_key": key, "ref": key}
            await self.socket.send_json(frame)
        else:
            await self.open_chat()
            path = f"conversations/{self.conversation_id}/messages"
            headers = {"Prefer": "respond-async", "Idempotency-Key": key}
            await self.call("POST", path, {"content": content}, **headers)
        return await self.hear_reply()

    async def hear_reply(self) -> float:
        first, text = 0.0, ""
        while True:
            arrived, event = await asyncio.wait_for(self.events.get(), 300)
            if event["type"] == "delta":
                first, text = first or arrived, text + event["text"]
            elif event["type"] == "done" and text == event["message"]["content"] == REPLY:
                return first
            elif event["type"] in ("done", "error"):
                raise RuntimeError(f"A reply was not whole: {event}")
