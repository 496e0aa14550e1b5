"""Talent search: whether each turn gives exactly the right people, and how fast at 100,000."""

import json
import time
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from benchmarks.report import Figure, p95
from benchmarks.talent_pool import as_csv
from benchmarks.talent_truth import expected
from harness.client import Client, Json, eventually
from harness.instance import Instance

DATA = Path(__file__).parent / "data"
SETS = {"Unseen set": "talent.json", "Development set": "talent_development.json"}
SMALL_POOL, LARGE_POOL = 500, 100_000
EXACT_TARGET, SEARCH_TARGET_MS, IMPORT_TARGET_S = 95, 150, 60
ABOUT_PEOPLE = ("compare", "describe", "interview")
EMBEDDING_TIMEOUT = 1800


def run(folder: Path, options: Namespace) -> Iterator[Figure]:
    # The built-in model is never asked to parse, so this is the search with no model at all.
    with Instance(folder) as instance:
        user = instance.start().add_user("small")
        user.outcome(user.upload("candidates/import", pool := as_csv(SMALL_POOL)))
        wait_for_embeddings(instance)
        for name, file in SETS.items():
            yield from exactness(name, user, pool, conversations_in(file))
        yield from speed(instance)


def conversations_in(file: str) -> list[list[Json]]:
    return [each["turns"] for each in json.loads((DATA / file).read_bytes())["conversations"]]


def wait_for_embeddings(instance: Instance) -> None:
    eventually(
        lambda: not instance.evaluate("benchmarks.inside.awaits_embedding"), EMBEDDING_TIMEOUT
    )


def answers(user: Client, turns: list[Json], **options: int) -> Iterator[tuple[Json, Json, float]]:
    """Each turn with its answer, and the milliseconds that it took."""
    session_id = None
    for turn in turns:
        began = time.perf_counter()
        answer = user.post("search", query=turn["query"], session_id=session_id, **options)
        session_id = answer["session_id"]
        yield turn, answer, 1000 * (time.perf_counter() - began)


def exactness(
    name: str, user: Client, pool: bytes, conversations: list[list[Json]]
) -> Iterator[Figure]:
    """A wrong turn spoils those after it, which count as wrong too, but not as silent again."""
    verdicts, silent = [], 0
    for turns in conversations:
        was_right = True
        for turn, answer, _milliseconds in answers(user, turns, limit=SMALL_POOL):
            is_right = is_exact(user, turn, answer, expected(pool, turn["where"]))
            silent += was_right and not (is_right or answer["unresolved"] or answer["refused"])
            verdicts.append(was_right := is_right)
    is_unseen = name == next(iter(SETS))
    exact = 100 * sum(verdicts) / len(verdicts)
    yield Figure(
        f"{name}, {len(verdicts)} turns: exact",
        exact,
        "%",
        at_least=EXACT_TARGET if is_unseen else None,
    )
    yield Figure(
        f"{name}: wrong, with nothing unresolved", silent, "turns", at_most=0 if is_unseen else None
    )


def is_exact(user: Client, turn: Json, answer: Json, wanted: set[str]) -> bool:
    if bool(answer["refused"]) != turn.get("refused", False) or not answer["candidates"]:
        return False
    if turn["intent"] in ABOUT_PEOPLE:
        if answer["intent"] != turn["intent"]:
            return False
        answer = user.call("GET", f"session/{answer['session_id']}?limit={SMALL_POOL}")
    return {candidate["external_id"] for candidate in answer["candidates"]} == wanted


def speed(instance: Instance) -> Iterator[Figure]:
    user, pool = instance.add_user("large"), as_csv(LARGE_POOL)
    began = time.perf_counter()
    user.outcome(user.upload("candidates/import", pool), 10 * IMPORT_TARGET_S)
    imported = time.perf_counter()
    user.post("search", query="Python")
    yield Figure("100,000: first search, which loads the pool", time.perf_counter() - imported, "s")
    yield Figure(
        "100,000: from upload to the first answer",
        time.perf_counter() - began,
        "s",
        IMPORT_TARGET_S,
    )
    wait_for_embeddings(instance)
    yield Figure("100,000: until searchable by meaning too", time.perf_counter() - began, "s")
    times = [ms for turns in conversations_in("talent.json") for *_, ms in answers(user, turns)]
    yield Figure("100,000: search or refinement, median", sorted(times)[len(times) // 2], "ms")
    yield Figure("100,000: search or refinement, p95", p95(times), "ms", SEARCH_TARGET_MS)
    yield Figure(
        "100,000: memory of the web process", instance.memory_of("project.launcher.web"), "MiB"
    )
    yield Figure("100,000: memory of the worker", instance.memory_of("celery"), "MiB")
