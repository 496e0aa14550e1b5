"""Reading what users say during a guided task, on model-labelled cases and on CookDial."""

import json
import statistics
import time
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from benchmarks.learning import DATA
from benchmarks.report import Figure
from guides.reading.moves import Move, read_move
from guides.reading.questions import Kind, Question, read_question
from guides.reading.reports import asks, report_in

# CookDial's intents that no template answers.
OPEN_INTENTS = {
    "req_amount",
    "req_parallel_action",
    "req_substitute",
    "req_temperature",
    "req_use_all",
}
LONG_INPUT = 2000


def run(folder: Path, options: Namespace) -> Iterator[Figure]:
    cases = json.loads((DATA / "guide_questions.json").read_text(encoding="utf-8"))["cases"]
    yield from labelled_figures(cases)
    if options.cookdial:
        yield from cookdial_figures(options.cookdial)
    texts = [case["text"] for case in cases]
    yield slowest("A call, p99", texts)
    repeated = [(f"{text} " * LONG_INPUT)[:LONG_INPUT] for text in texts]
    yield slowest(f"A call on {LONG_INPUT} characters, p99", repeated)


def labelled_figures(cases: list[dict[str, Any]]) -> Iterator[Figure]:
    groups = {
        "Plain questions: right kind and step": [c for c in cases if c.get("question")],
        "Look-alikes: left to the model": [c for c in cases if c.get("question", {}) is None],
        "Moves: read rightly": [c for c in cases if c.get("move")],
        "Non-moves: step left alone": [c for c in cases if c.get("move", {}) is None],
    }
    for name, group in groups.items():
        yield share(name, [is_read_rightly(case) for case in group])


def is_read_rightly(case: dict[str, Any]) -> bool:
    if "move" in case:
        return read_move(case["text"]) == (case["move"] and Move(**case["move"]))
    question = read_question(case["text"])
    if case["question"] is None:
        return not question.is_plain
    return question == Question(is_plain=True, **case["question"])


def cookdial_figures(folder: Path) -> Iterator[Figure]:
    said = [(read_question(text), intents) for text, intents in held_out_requests(folder)]
    # CookDial's "next instruction" also covers "what should I add?", which names its content.
    onward = [question for question, intents in said if intents == {"req_instruction"}]
    yield share("CookDial, next instruction: plain", [each.is_plain for each in onward])
    yield share(
        "CookDial, next instruction: of the plain, read as a step",
        [each.kind in (Kind.NEXT_STEP, Kind.CURRENT_STEP) for each in onward if each.is_plain],
    )
    yield share(
        "CookDial, amounts, substitutes and the like: left to the model",
        [not question.is_plain for question, intents in said if intents & OPEN_INTENTS],
    )


def held_out_requests(folder: Path) -> Iterator[tuple[str, set[str]]]:
    """The odd-numbered dialogues: the even ones were read while writing the grammar."""
    for path in sorted((folder / "dialog").glob("*[13579].*.json")):
        for message in json.loads(path.read_bytes())["messages"]:
            if not message["bot"]:
                intents = json.loads(message["annotations"])["intent"].replace(";", " ").split()
                yield message["utterance"], {each for each in intents if each.startswith("req_")}


def share(name: str, outcomes: list[bool]) -> Figure:
    return Figure(f"{name} (of {len(outcomes)})", 100 * statistics.mean(outcomes), "%")


def slowest(name: str, texts: list[str]) -> Figure:
    microseconds = []
    for text in texts:
        for read in (read_question, read_move, report_in, asks):
            started = time.thread_time()
            read(text)
            microseconds.append((time.thread_time() - started) * 1e6)
    return Figure(name, statistics.quantiles(microseconds, n=100)[-1], "µs", at_most=500)
