"""A real photograph, read by the small built-in vision model (needs --photo)."""

import base64
import json
import time
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from rich.console import Console

from benchmarks.report import Figure
from harness.client import Client, Json, eventually
from harness.instance import FIRST_START_TIMEOUT, Instance

DEADLINE_SECONDS = 10
QUESTION = "What can you see in front of me?"
STEPS = [
    {"description": "Boil water in the kettle."},
    {"description": "Grind the coffee beans."},
    {"description": "Pour the water over the ground coffee."},
    {"description": "Serve the coffee in a cup on a saucer."},
]


def run(folder: Path, options: Namespace) -> Iterator[Figure]:
    if not options.photo:
        return
    image = base64.b64encode(options.photo.read_bytes()).decode()
    with Instance(folder) as instance:
        user = instance.start().add_user("ana")
        guide = user.post("guides", name="Make coffee", steps=STEPS)
        session = user.post(f"guides/{guide['id']}/start")
        request = {"session_id": session["session_id"], "image": image}
        start_vision(instance)
        seen, seconds_to_see = timed(user, "state/process", request)
        _, seconds_to_repeat = timed(user, "state/process", request)
        # A fresh server cannot answer from what it has already encoded.
        instance.stop()
        start_vision(instance.start())
        answer, seconds_to_answer = timed(user, "state/query", request | {"query": QUESTION})
        memory = instance.memory_of("vision")
    Console(markup=False).print(f"Seen: {seen['observation']}\n{QUESTION} {answer['response']}")
    yield Figure("A photograph described and tracked", seconds_to_see, "s", DEADLINE_SECONDS)
    yield Figure("The same photograph again", seconds_to_repeat, "s")
    yield Figure("A question about a new photograph", seconds_to_answer, "s", DEADLINE_SECONDS)
    yield Figure("Memory of the vision model (PSS)", memory, "MiB")


def start_vision(instance: Instance) -> None:
    """Ask the launcher as the web server does, so that no timed request includes the start."""
    state = instance.data_dir / "run" / "vision.json"
    state.with_suffix(".wanted").touch()
    ended = ("ready", "failed")
    eventually(lambda: json.loads(state.read_bytes())["stage"] in ended, FIRST_START_TIMEOUT)


def timed(user: Client, path: str, request: Json) -> tuple[Json, float]:
    began = time.perf_counter()
    response = user.post(path, **request)
    return response, time.perf_counter() - began
