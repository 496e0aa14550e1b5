"""Guided tasks through the API: tracking (needs --cookdial), the gate, and template answers."""

import json
import statistics
import time
from argparse import Namespace
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle, islice
from pathlib import Path

from benchmarks import cookdial
from benchmarks.learning import DATA
from benchmarks.report import Figure, p95
from harness.client import Client, eventually
from harness.instance import Instance
from harness.scripted_model import ScriptedModel, Step, says

QUESTIONS = (
    "What step am I on?",
    "what's next",
    "需要什麼工具？",
    "Am I done?",
    "还剩几步",
    "help",
)
OPEN_QUESTION = "What can I use instead of a filter?"
IN_FLIGHT, ANSWERS, MODEL_SECONDS = 50, 400, 8
LARGE = 200


def run(folder: Path, options: Namespace) -> Iterator[Figure]:
    model = ScriptedModel()
    piece: list[Step] = ["A clean cloth. ", MODEL_SECONDS / 20]
    model.otherwise = lambda call: says(*piece * 20)
    with Instance(folder, ROLECALL_MODEL="scripted", OPENAI_BASE_URL=model.url) as instance:
        user = instance.start().add_user("ana")
        if options.cookdial:
            yield from tracking(user, list(cookdial.load(options.cookdial)))
        guide = user.call("GET", f"guides/{user.all('guides')[0]['id']}")
        session_id = user.post(f"guides/{guide['id']}/start", step=3)["session_id"]
        cases = json.loads((DATA / "guide_questions.json").read_bytes())["cases"]
        times = instance.evaluate(
            "benchmarks.inside.time_decisions", session_id, [case["text"] for case in cases]
        )
        p99 = statistics.quantiles(times, n=100)[-1]
        yield Figure("The fallback decision, p99", 1000 * p99, "µs", at_most=1000)
        yield from answering(user, session_id, model)
        yield from at_the_limit(user, guide["steps"])
    model.close()


def tracking(user: Client, dialogues: list[cookdial.Dialogue]) -> Iterator[Figure]:
    by_confidence, times = defaultdict(list), []
    for dialogue in dialogues:
        steps = [{"description": step} for step in dialogue.steps]
        guide = user.post("guides", name=dialogue.name, steps=steps)
        session_id = user.post(f"guides/{guide['id']}/start")["session_id"]
        for text, step in dialogue.observations:
            began = time.perf_counter()
            state = user.post("state/process", session_id=session_id, text=text)
            times.append(1000 * (time.perf_counter() - began))
            confidence = state["confidence"]
            by_confidence[min(4, int(5 * confidence))].append((state["step"] == step, confidence))
    bins = by_confidence.values()
    right = sum(is_right for some in bins for is_right, _ in some)
    gap = sum(abs(sum(is_right - confidence for is_right, confidence in some)) for some in bins)
    yield Figure(
        f"Exact step on CookDial ({len(times)})", 100 * right / len(times), "%", at_least=80
    )
    yield Figure("Calibration error, five bins", 100 * gap / len(times), "points")
    yield Figure("An observation, median", statistics.median(times), "ms")


def answering(user: Client, session_id: str, model: ScriptedModel) -> Iterator[Figure]:
    alone = time_answers(user, session_id)
    yield Figure("A template answer, p95", alone, "ms", at_most=20)

    def fall_back(_: int) -> float:
        return time_query(Client(user.url, user.token), session_id, OPEN_QUESTION)

    with ThreadPoolExecutor(IN_FLIGHT) as pool:
        fallbacks = pool.map(fall_back, range(IN_FLIGHT))
        eventually(lambda: len(model.calls) == IN_FLIGHT)
        beside = time_answers(user, session_id)
        slowest = max(fallbacks)
    yield Figure(f"With {IN_FLIGHT} fallbacks streaming, p95", beside, "ms", round(2 * alone, 1))
    yield Figure(f"The slowest of those, model {MODEL_SECONDS} s", slowest / 1000, "s", 10)


def at_the_limit(user: Client, steps: list[object]) -> Iterator[Figure]:
    guide = user.post("guides", name="Long", steps=list(islice(cycle(steps), LARGE)))
    session_id = user.post(f"guides/{guide['id']}/start", step=LARGE // 2)["session_id"]
    yield Figure(f"{LARGE} steps: a template answer, p95", time_answers(user, session_id), "ms", 20)
    for name in ("the first observation", "the next"):
        began = time.perf_counter()
        user.post("state/process", session_id=session_id, text=f"Rinsing the filter, {name}")
        yield Figure(f"{LARGE} steps: {name}", 1000 * (time.perf_counter() - began), "ms")


def time_answers(user: Client, session_id: str) -> float:
    return p95([time_query(user, session_id, query) for query in islice(cycle(QUESTIONS), ANSWERS)])


def time_query(user: Client, session_id: str, query: str) -> float:
    began = time.perf_counter()
    user.post("state/query", session_id=session_id, query=query)
    return 1000 * (time.perf_counter() - began)
