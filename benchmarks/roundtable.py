"""Roundtables through the API, with a scripted model."""

import json
import random
import re
import statistics
import time
from argparse import Namespace
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from benchmarks.learning import DATA
from benchmarks.report import Figure
from harness.client import Client, Json, read_events
from harness.instance import Instance
from harness.scripted_model import Call, Script, ScriptedModel, says
from inference.prompts import prompt_tokens

LATENCY = 0.2
CONTEXT_TOKENS, BUDGET = 8192, 6144
SEATS = [
    "sceptic",
    "optimist",
    "engineer",
    "designer",
    "customer",
    "marketer",
    "analyst",
    "ethicist",
]
SCRIPT = json.loads((DATA / "roundtable.json").read_bytes())
FACTS = SCRIPT["facts"]


def run(folder: Path, options: Namespace) -> Iterator[Figure]:
    model = ScriptedModel()
    settings = {"OPENAI_BASE_URL": model.url, "ROLECALL_CONTEXT_TOKENS": str(CONTEXT_TOKENS)}
    with Instance(folder, ROLECALL_MODEL="scripted", **settings) as instance:
        user = instance.start().add_user("ana")
        yield from usual(user, model)
        model.reset()
        yield from long(user, model)
    model.close()


def sit(user: Client, seats: int, rounds: int) -> tuple[Json, float]:
    began = time.perf_counter()
    topic = "Should the warehouse move to a four-day week?"
    table = user.post(
        "roundtables", topic=topic, role_ids=SEATS[:seats], rounds=rounds, auto_confirm=True
    )
    for _event in read_events(
        user.request("GET", f"roundtables/{table['id']}/events", stream=True)
    ):
        pass
    return table, time.perf_counter() - began


def small_talk(sentences: int) -> str:
    parts = SCRIPT["small_talk"]
    return " ".join(" ".join(map(random.choice, parts)) + "." for _ in range(sentences))


def round_of(call: Call) -> int:
    found = re.search(r"This is round (\d+)", call.messages[-1]["content"])
    return int(found[1]) if found else 0


def overhead(calls: list[Call]) -> float:
    """The median time from one turn's request to the next's, less the model's, in milliseconds."""
    gaps = (later.arrived - call.arrived for call, later in pairwise(calls))
    return 1000 * (statistics.median(gaps) - LATENCY)


def usual(user: Client, model: ScriptedModel) -> Iterator[Figure]:
    model.otherwise = model.structured = lambda call: says(LATENCY, small_talk(6))
    # The worker starts after the web server. An empty import shows when it is up.
    user.outcome(user.post("conversations/import", conversations=[]))
    for name in ("first after a start", "second"):
        table, seconds = sit(user, seats=4, rounds=3)
        share = 100 * seconds / (table["calls"] * LATENCY)
        yield Figure(f"4 seats, 3 rounds, of its calls in turn: the {name}", share, "%", at_most=75)
    yield Figure(
        "Overhead of a turn", overhead(list(filter(round_of, model.calls))), "ms", at_most=20
    )


def long(user: Client, model: ScriptedModel) -> Iterator[Figure]:
    discussion: list[Call] = []
    # By turn of the discussion: facts in the first two rounds, and a question in each of the last.
    planted = {turn: fact.format(core) for turn, (fact, core, _question) in enumerate(FACTS)}
    asked = {8 * (29 - number) + number % 7: fact for number, fact in enumerate(FACTS)}

    def speak(call: Call) -> Script:
        turn = len(discussion) if round_of(call) else -1
        discussion.extend([call] if round_of(call) else [])
        question = asked[turn][2] if turn in asked else ""
        return says(
            LATENCY, " ".join([small_talk(3), planted.get(turn, ""), small_talk(3), question])
        )

    model.otherwise = model.structured = speak
    sit(user, seats=8, rounds=30)
    reached = [core in discussion[turn + 1].text for turn, (_, core, _) in asked.items()]
    largest = max(prompt_tokens(call.messages) for call in model.calls + model.structured_calls)
    yield Figure("8 seats, 30 rounds: the largest prompt", largest, "tokens", at_most=BUDGET)
    yield Figure(
        f"Facts that reach a later turn ({len(FACTS)})",
        100 * statistics.mean(reached),
        "%",
        at_least=90,
    )
    yield Figure("Overhead of a turn with recall", overhead(discussion[120:]), "ms", at_most=20)
