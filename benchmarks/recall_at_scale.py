"""Recall through the API for a user with 100,000 items, among 1,000 other users."""

import random
import time
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from benchmarks import locomo
from benchmarks.report import Figure, p95
from harness.client import Client, Json
from harness.instance import NO_MODEL, Instance

# The rest are copies of those imported.
ITEMS, IMPORTED = 100_000, 5000
CONVERSATION_LENGTH = 20
# Together they are more than a process may hold.
USERS, ITEMS_EACH = 1000, 600
QUERIES = 200
TARGET_MS = 100
IMPORT_TIMEOUT = 600
WEB = "project.launcher.web"


def run(folder: Path, options: Namespace) -> Iterator[Figure]:
    if not options.locomo:
        return
    samples = locomo.load(options.locomo)
    messages = [message for sample in samples for message in sample.messages]
    questions = [question for sample in samples for question, _evidence in sample.questions]
    conversations = [shuffled(messages) for _ in range(IMPORTED // CONVERSATION_LENGTH)]
    with Instance(folder, **NO_MODEL) as instance:
        user = instance.start().add_user("bench")
        user.outcome(user.post("conversations/import", conversations=conversations), IMPORT_TIMEOUT)
        assistant = user.all("assistants")[0]["id"]
        instance.evaluate("benchmarks.inside.grow_to", assistant, ITEMS)
        tokens = instance.evaluate("benchmarks.inside.add_crowd", assistant, USERS, ITEMS_EACH)
        crowd = [Client(instance.url, token) for token in tokens]
        yield Figure("Web process before any recall", instance.memory_of(WEB), "MiB")
        yield Figure("First recall, which loads the index", timed(user, questions[0]), "ms")

        def between_others() -> Iterator[float]:
            for number, question in enumerate(random.sample(questions, QUERIES)):
                for other in crowd[number::QUERIES]:
                    others.append(timed(other, question))
                    other.session.close()
                # So that every recall must first bring the index up to date.
                user.post("memories", content=f"Note {number}: {question}")
                yield timed(user, question)

        others: list[float] = []
        yield Figure("Recall after a write, p95", p95(list(between_others())), "ms", TARGET_MS)
        steady = [timed(user, question) for question in random.sample(questions, QUERIES)]
        yield Figure("Recall, p95", p95(steady), "ms", TARGET_MS)
        yield Figure("The others' first recall, p95", p95(others), "ms", TARGET_MS)
        yield Figure("Web process after every user has recalled", instance.memory_of(WEB), "MiB")


def shuffled(messages: list[Json]) -> Json:
    return {"messages": random.sample(messages, CONVERSATION_LENGTH)}


def timed(user: Client, question: str) -> float:
    began = time.perf_counter()
    user.recall(question)
    return 1000 * (time.perf_counter() - began)
