"""The time that RoleCall adds before a reply's first token, over asking the model directly."""

import json
import random
import statistics
import time
from argparse import Namespace
from collections.abc import Callable, Iterator
from pathlib import Path

from benchmarks.report import Figure, p95
from harness.client import Chat, Client, Json, frames, read_events, until
from harness.instance import Instance
from harness.scripted_model import ScriptedModel, says

TURNS = 40
TARGET_MS = 25
# People pause between messages, and the worker indexes the last one meanwhile.
PAUSE = 0.15
WORKER_START = 5
PEOPLE = ["sister", "manager", "neighbour", "dentist", "landlord", "cousin", "coach", "friend"]
TOPICS = ["a trip to", "a job in", "a wedding in", "a flat in", "a course in", "a race in"]
PLACES = ["Oslo", "Lima", "Taipei", "Cairo", "Lyon", "Perth", "Kyoto", "Quito", "Accra"]


def run(folder: Path, options: Namespace) -> Iterator[Figure]:
    model = ScriptedModel()
    model.otherwise = lambda call: says("First", 0.02, " and the rest of the reply." * 10)
    direct = statistics.median(time_directly(model) for _ in range(TURNS))
    with Instance(folder, ROLECALL_MODEL="scripted", OPENAI_BASE_URL=model.url) as instance:
        user = instance.start().add_user("bench")
        time.sleep(WORKER_START)
        for label, memories, earlier_turns in (("100 memories", 100, 0), ("1,000", 900, 500)):
            for _ in range(memories):
                user.post("memories", content=f"{remark()} on day {random.randrange(10**6)}")
            chat = user.chat()
            for _ in range(earlier_turns):
                chat.say(remark())
            label += " memories and 1,000 earlier messages" if earlier_turns else ""
            for transport, measure in (("websocket", over_websocket), ("SSE", over_sse)):
                added = [milliseconds - direct for milliseconds in measure(chat)]
                name = f"First token over {transport}, {label}"
                yield Figure(f"{name}, median", statistics.median(added), "ms", TARGET_MS)
                yield Figure(f"{name}, p95", p95(added), "ms")
    model.close()


def remark() -> str:
    person, topic, place = map(random.choice, (PEOPLE, TOPICS, PLACES))
    return f"My {person} is thinking about {topic} {place}"


def time_directly(model: ScriptedModel) -> float:
    client = Client(model.url)
    began = time.perf_counter()
    response = client.request(
        "POST", f"{model.url}/chat/completions", {"messages": []}, stream=True
    )
    next(read_events(response))
    return (time.perf_counter() - began) * 1000


def time_turns(send: Callable[[str], Iterator[Json]]) -> Iterator[float]:
    for _ in range(TURNS):
        time.sleep(PAUSE)
        began = time.perf_counter()
        until("delta", events := send(f"{remark()}. What should I tell them?"))
        yield (time.perf_counter() - began) * 1000
        until("done", events)


def over_sse(chat: Chat) -> Iterator[float]:
    return time_turns(chat.stream)


def over_websocket(chat: Chat) -> Iterator[float]:
    with chat.socket() as socket:

        def send(content: str) -> Iterator[Json]:
            socket.send(json.dumps({"type": "message", "content": content}))
            return frames(socket)

        yield from time_turns(send)
