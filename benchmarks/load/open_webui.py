"""Open WebUI with its defaults, kept on loopback, and what its chat page asks of it."""

import asyncio
import json
import os
import secrets
import subprocess
import time
import uuid
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Self

import aiohttp
import psutil

from benchmarks.load.paced_model import NAME, WORDS
from harness.client import Client, Json, eventually
from harness.instance import free_port, is_listening

PASSWORD = secrets.token_urlsafe()
ADMIN = "admin@example.test"
# Each has a default on another host.
ADDRESSES = [
    *("OPENAI_API_BASE_URL", "OLLAMA_BASE_URL", "RAG_OPENAI_API_BASE_URL"),
    *(f"{use}_OPENAI_API_BASE_URL" for use in ("IMAGES", "IMAGES_EDIT", "AUDIO_STT", "AUDIO_TTS")),
    "AUDIO_REALTIME_OPENAI_API_BASE_URL",
]
SWITCHED_OFF = [
    *("ENABLE_OLLAMA_API", "ENABLE_VERSION_UPDATE_CHECK", "ANONYMIZED_TELEMETRY", "ENABLE_OTEL"),
    *("ENABLE_COMMUNITY_SHARING", "ENABLE_WEB_SEARCH", "ENABLE_PROFILE_IMAGE_URL_FORWARDING"),
    "ENABLE_PIP_INSTALL_FRONTMATTER_REQUIREMENTS",
]
SWITCHED_ON = ["OFFLINE_MODE", "DO_NOT_TRACK", "SCARF_NO_ANALYTICS", "BYPASS_MODEL_ACCESS_CONTROL"]
CHORES = ("title_generation", "tags_generation", "follow_up_generation")


class OpenWebUI:
    def __init__(self, program: Path, folder: Path, model_url: str, model_key: str = "key") -> None:
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.command = [str(program), "serve", "--host", "127.0.0.1", "--port", str(self.port)]
        self.folder = folder
        self.environment = {
            **dict.fromkeys(ADDRESSES, model_url),
            **dict.fromkeys(SWITCHED_OFF, "false"),
            **dict.fromkeys(SWITCHED_ON, "true"),
            **dict.fromkeys(("OPENAI_API_KEY", "RAG_OPENAI_API_KEY"), model_key),
            **dict.fromkeys(("HOME", "DATA_DIR"), str(folder)),
            "PATH": os.defpath,
            "HF_HUB_OFFLINE": "1",
            # By default, some of 50 turns fail on a locked database.
            "DATABASE_SQLITE_PRAGMA_BUSY_TIMEOUT": "60000",
            "RAG_EMBEDDING_ENGINE": "openai",
            "CORS_ALLOW_ORIGIN": self.url,
            "WEBUI_SECRET_KEY": secrets.token_hex(32),
            "WEBUI_ADMIN_EMAIL": ADMIN,
            "WEBUI_ADMIN_PASSWORD": PASSWORD,
        }

    def start(self) -> Self:
        self.folder.mkdir(exist_ok=True)
        with (self.folder / "log").open("ab") as log:
            self.process = subprocess.Popen(
                self.command, cwd=self.folder, env=self.environment, stdout=log, stderr=log
            )
        eventually(lambda: self.process.poll() is not None or is_listening(self.port), 300)
        if self.process.poll() is not None:
            raise RuntimeError((self.folder / "log").read_text())
        Client(self.url).call("GET", f"{self.url}/health")
        return self

    def stop(self) -> None:
        self.process.terminate()
        self.process.wait(60)

    def processes(self) -> list[psutil.Process]:
        server = psutil.Process(self.process.pid)
        return [server, *server.children(recursive=True)]

    def add_users(self, count: int) -> list[Json]:
        signed_in = Client(self.url).post("v1/auths/signin", email=ADMIN, password=PASSWORD)
        admin = Client(self.url, signed_in["token"])
        admin.call("GET", "models")
        details = {"password": PASSWORD, "role": "user"}
        return [
            admin.post("v1/auths/add", name=f"u{n}", email=f"u{n}@example.test", **details)
            for n in range(count)
        ]


@dataclass
class Visitor:
    """Speaks just enough Socket.IO: a packet is a numeric type, then JSON."""

    session: aiohttp.ClientSession
    url: str
    user: Json
    chat_id: str | None = None
    parent_id: str | None = None
    events: asyncio.Queue[tuple[float, Json]] = field(default_factory=asyncio.Queue)

    async def connect(self) -> None:
        url = f"{self.url}/ws/socket.io/?EIO=4&transport=websocket"
        self.socket, auth = await self.session.ws_connect(url), {"token": self.user["token"]}
        await self.socket.receive_str()
        await self.socket.send_str(f"40{json.dumps(auth)}")
        while not (packet := await self.socket.receive_str()).startswith("40"):
            pass
        self.socket_id = json.loads(packet[2:])["sid"]
        await self.socket.send_str(f"42{json.dumps(['user-join', {'auth': auth}])}")
        self.listening = asyncio.create_task(self.listen())

    async def listen(self) -> None:
        async for packet in self.socket:
            if packet.data == "2":
                await self.socket.send_str("3")
            elif packet.data.startswith('42["events"'):
                self.events.put_nowait((time.perf_counter(), json.loads(packet.data[2:])[1]))

    async def begin_new_chat(self) -> None:
        self.chat_id = self.parent_id = None

    async def say(self, content: str) -> float:
        reply_id, first = str(uuid.uuid4()), 0.0
        headers = {"Authorization": f"Bearer {self.user['token']}"}
        url, body = f"{self.url}/api/chat/completions", self.request_for(content, reply_id)
        async with self.session.post(url, json=body, headers=headers) as response:
            await response.read()
        while True:
            arrived, event = await asyncio.wait_for(self.events.get(), 300)
            if event.get("message_id") != reply_id:
                continue
            if not first and f'"{WORDS[0]}' in json.dumps(event["data"]):
                first = arrived
            if event["data"]["type"] == "chat:active" and not event["data"]["data"]["active"]:
                self.chat_id, self.parent_id = event["chat_id"], reply_id
                return first or arrived

    def request_for(self, content: str, reply_id: str) -> dict[str, Any]:
        message = {
            "id": str(uuid.uuid4()),
            "parentId": self.parent_id,
            "childrenIds": [reply_id],
            "role": "user",
            "content": content,
            "timestamp": int(time.time()),
            "models": [NAME],
        }
        return {
            "model": NAME,
            "stream": True,
            "features": {"memory": True},
            "session_id": self.socket_id,
            "id": reply_id,
            "message_ids": [{"model_id": NAME, "message_id": reply_id, "modelIdx": 0}],
            "parent_id": self.parent_id,
            "user_message": message,
            # A title and tags are asked for only in a new chat.
            "background_tasks": dict.fromkeys(CHORES[-1:] if self.chat_id else CHORES, True),
        } | ({"chat_id": self.chat_id} if self.chat_id else {})
