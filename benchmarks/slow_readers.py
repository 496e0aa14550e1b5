"""The web process's memory while clients have stopped reading, and replies keep coming."""

import json
import socket
import time
from argparse import Namespace
from collections.abc import Iterator
from contextlib import ExitStack, closing
from pathlib import Path

from benchmarks.report import Figure
from harness.client import Chat
from harness.instance import Instance
from harness.scripted_model import Hangup, ScriptedModel, Step

READERS = 20
REPLIES = 10
PIECE: list[Step] = ["word " * 2000, 0.005]
# Near the longest that is allowed. Being cut off keeps the worker from indexing it.
REPLY: list[Step] = [*PIECE * 90, Hangup()]
SETTLING_SECONDS = 3
MIB_A_READER = 4
UPGRADE = {
    "Upgrade": "websocket",
    "Connection": "Upgrade",
    "Sec-WebSocket-Key": "A" * 22 + "==",
    "Sec-WebSocket-Version": "13",
}


def run(folder: Path, options: Namespace) -> Iterator[Figure]:
    with (
        closing(ScriptedModel()) as model,
        Instance(folder, ROLECALL_MODEL="scripted", OPENAI_BASE_URL=model.url) as instance,
        ExitStack() as readers,
    ):
        model.otherwise = lambda call: REPLY
        chat = instance.start().add_user("ana").chat()

        def growth(name: str, request: bytes, replies: int = 0) -> Figure:
            before = instance.memory_of("project.launcher.web")
            for _ in range(READERS):
                readers.enter_context(stalled(instance.port, request))
                time.sleep(0 if replies else 1)
            talk(chat, replies)
            time.sleep(SETTLING_SECONDS)
            grown = instance.memory_of("project.launcher.web") - before
            return Figure(f"A stalled reader, {name}", grown / READERS, "MiB", MIB_A_READER)

        talk(chat, REPLIES)  # So that the memory which writing needs is not counted.
        for name, target, headers in (
            ("websocket", f"GET /ws/{chat.path}", UPGRADE),
            ("SSE", f"GET /api/{chat.path}/events", {}),
        ):
            yield growth(f"{name}, through 10 replies", request_of(chat, target, headers), REPLIES)
            yield growth(
                f"{name}, replaying it all", request_of(chat, f"{target}?after=0", headers)
            )
        asking = {"model": "auto", "stream": True, "messages": [{"role": "user", "content": "Go"}]}
        kind = {"Content-Type": "application/json"}
        yield growth("/v1", request_of(chat, "POST /v1/chat/completions", kind, json.dumps(asking)))


def talk(chat: Chat, replies: int) -> None:
    for _ in range(replies):
        chat.say("Go on")


def request_of(chat: Chat, target: str, headers: dict[str, str], body: str = "") -> bytes:
    headers = headers | chat.client.headers | {"Host": "127.0.0.1"}
    if body:
        headers["Content-Length"] = str(len(body))
    lines = [f"{target} HTTP/1.1", *(f"{name}: {value}" for name, value in headers.items())]
    return "\r\n".join([*lines, "", body]).encode()


def stalled(port: int, request: bytes) -> socket.socket:
    """A bare socket, since client libraries read ahead by themselves."""
    reader = socket.socket()
    reader.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    reader.connect(("127.0.0.1", port))
    reader.sendall(request)
    if (status := reader.recv(12)[-3:]) not in (b"101", b"200"):
        raise RuntimeError(f"A reader was answered with {status!r}.")
    return reader
