"""One user's view of the REST API and the websocket."""

import json
import time
from collections.abc import Callable, Iterator
from typing import Any, TypeVar

import requests
from websockets.sync.client import ClientConnection, connect

Json = dict[str, Any]
T = TypeVar("T")

TIMEOUT = 60


class Client:
    def __init__(self, url: str, token: str = "") -> None:
        self.url = url
        self.token = token
        self.headers = {"Authorization": f"Bearer {token}"} if token else {}
        self.session = requests.Session()
        self.session.trust_env = False
        self.session.headers.update(self.headers)

    def request(self, method: str, path: str, body: Any = None, **kw: Any) -> requests.Response:
        url = path if "://" in path else f"{self.url}/api/{path}"
        return self.session.request(method, url, json=body, timeout=TIMEOUT, **kw)

    def call(self, method: str, path: str, body: Any = None, **options: Any) -> Any:
        response = self.request(method, path, body, **options)
        if not response.ok:
            raise AssertionError(f"{method} {path}: {response.status_code} {response.text}")
        return response.json() if response.content else None

    def post(self, path: str, **body: Any) -> Any:
        return self.call("POST", path, body)

    def patch(self, path: str, **body: Any) -> Any:
        return self.call("PATCH", path, body)

    def all(self, path: str) -> list[Json]:
        page = self.call("GET", path)
        return page["results"] + (self.all(page["next"]) if page["next"] else [])

    def upload(self, path: str, content: bytes, **fields: Any) -> Json:
        return self.call("POST", path, files={"file": ("file", content)}, data=fields)

    def outcome(self, started: Json, timeout: float = TIMEOUT) -> Json:
        """The job, once it has ended."""
        path = f"jobs/{started['job_id']}"
        eventually(lambda: self.call("GET", path)["state"] in ("done", "failed"), timeout)
        return self.call("GET", path)

    def recall(self, query: str | None, **options: Any) -> list[Json]:
        return self.post("memories/recall", query=query, **options)["results"]

    def chat(self, **fields: Any) -> "Chat":
        return Chat(self, self.post("conversations", **fields)["id"])


class Chat:
    def __init__(self, client: Client, conversation_id: str) -> None:
        self.client = client
        self.id = conversation_id
        self.path = f"conversations/{conversation_id}"

    def say(self, content: str, **headers: str) -> Json:
        return self.client.call(
            "POST", f"{self.path}/messages", {"content": content}, headers=headers
        )

    def begin(self, content: str, **headers: str) -> Json:
        return self.say(content, Prefer="respond-async", **headers)

    def stream(self, content: str, **headers: str) -> Iterator[Json]:
        headers |= {"Accept": "text/event-stream"}
        body = {"content": content}
        path = f"{self.path}/messages"
        return read_events(self.client.request("POST", path, body, headers=headers, stream=True))

    def events(self, **query: Any) -> Iterator[Json]:
        path = f"{self.path}/events"
        return read_events(self.client.request("GET", path, params=query, stream=True))

    def socket(self, query: str = "", **headers: str) -> ClientConnection:
        url = f"{self.client.url.replace('http', 'ws')}/ws/{self.path}?{query}"
        return connect(url, additional_headers=self.client.headers | headers, proxy=None)

    def messages(self) -> list[Json]:
        return self.client.all(f"{self.path}/messages")


def read_events(response: requests.Response) -> Iterator[Json]:
    with response:
        response.raise_for_status()
        for line in response.iter_lines(chunk_size=None):
            if line.startswith(b"data:"):
                yield json.loads(line.removeprefix(b"data:"))


def frames(socket: ClientConnection) -> Iterator[Json]:
    while True:
        yield json.loads(socket.recv(TIMEOUT))


def until(kind: str, events: Iterator[Json]) -> list[Json]:
    """The events up to and including the next one of this type."""
    seen = [next(events)]
    while seen[-1]["type"] != kind:
        seen.append(next(events))
    return seen


def eventually(check: Callable[[], T], timeout: float = 20) -> T:
    deadline = time.monotonic() + timeout
    while not (result := check()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Still false after {timeout} s: {check}")
        time.sleep(0.02)
    return result
