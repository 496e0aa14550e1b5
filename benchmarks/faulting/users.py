"""Users who carry on through anything, and keep a record of what they were told."""

import json
import random
import string
import threading
import time
from collections.abc import Iterator
from contextlib import suppress

from websockets.exceptions import WebSocketException

from benchmarks.faulting.model import LAST_WORD
from harness.client import Client, Json, frames

# The client raises AssertionError for an error status, and requests' errors are OSErrors.
OUTAGE = (OSError, AssertionError, WebSocketException)
RETRY_SECONDS = 0.3


class User(threading.Thread):
    pause = 0.3

    def __init__(self, client: Client, seed: int) -> None:
        super().__init__(daemon=True)
        self.client = client
        self.random = random.Random(seed)
        self.is_told_to_end = threading.Event()
        self.has_ended_well = False

    def run(self) -> None:
        while not self.is_told_to_end.wait(self.pause):
            self.act()
        self.has_ended_well = True

    def act(self) -> None:
        raise NotImplementedError

    def word(self) -> str:
        return "".join(self.random.choices(string.ascii_lowercase, k=10))


class Talker(User):
    """Sends a message again, under its key, until it has seen the reply end."""

    def __init__(self, client: Client, seed: int, *, uses_socket: bool) -> None:
        super().__init__(client, seed)
        self.chat = client.chat()
        self.follow = self.by_socket if uses_socket else self.by_sse
        self.seq = self.resumptions = self.events_out_of_order = 0
        # For each message, the text of its reply as it arrived.
        self.shown: dict[str, str] = {}
        self.longest_turn = 0.0

    def act(self) -> None:
        key, began = self.word(), time.monotonic()
        self.shown[content := f"Tell me about {key}"] = ""
        while True:
            with suppress(*OUTAGE):
                if self.read(content, self.follow(content, key)):
                    break
            self.resumptions += 1
            time.sleep(RETRY_SECONDS)
        self.longest_turn = max(self.longest_turn, time.monotonic() - began)

    def read(self, content: str, events: Iterator[Json]) -> bool:
        self.stop_if_hung(content)
        for event in events:
            if event["type"] == "error":
                break
            self.events_out_of_order += event["seq"] <= self.seq
            self.seq = event["seq"]
            if event["type"] == "done":
                return True
            if event["type"] == "delta":
                self.shown[content] += event["text"]
                self.stop_if_hung(content)
        return False

    def stop_if_hung(self, content: str) -> None:
        if self.shown[content].endswith(LAST_WORD):
            self.client.post(f"{self.chat.path}/stop")

    def by_socket(self, content: str, key: str) -> Iterator[Json]:
        with self.chat.socket(f"after={self.seq}") as socket:
            socket.send(json.dumps({"type": "message", "content": content, "idempotency_key": key}))
            yield from frames(socket)

    def by_sse(self, content: str, key: str) -> Iterator[Json]:
        return self.chat.stream(content, **{"Idempotency-Key": key, "Last-Event-ID": str(self.seq)})


class Rememberer(User):
    def __init__(self, client: Client, seed: int) -> None:
        super().__init__(client, seed)
        self.acknowledged: list[str] = []

    def act(self) -> None:
        content = " ".join(self.word() for _ in range(4))
        with suppress(*OUTAGE):
            self.client.post("memories", content=content)
            self.acknowledged.append(content)
