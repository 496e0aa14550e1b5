"""Recall on LoCoMo, beside mem0."""

import json
import statistics
import subprocess
import time
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from benchmarks import locomo
from benchmarks.report import Figure
from harness.instance import NO_MODEL, Instance

RECALL_TARGET = 82
WORKER_START = 5


def run(folder: Path, options: Namespace) -> Iterator[Figure]:
    if not options.locomo:
        return
    assistants, shares, request_seconds, import_seconds = [], [], [], 0.0
    samples = locomo.load(options.locomo)
    with Instance(folder, **NO_MODEL) as instance:
        user = instance.start().add_user("bench")
        time.sleep(WORKER_START)
        for sample in samples:
            assistants.append(assistant := user.post("assistants", name="Bench")["id"])
            body = {"assistant_id": assistant, "conversations": sample.conversations}
            began = time.perf_counter()
            imported = user.outcome(user.post("conversations/import", **body))["result"]
            import_seconds += time.perf_counter() - began
            ids = [pk for each in imported["conversations"] for pk in each["message_ids"]]
            for question, evidence in sample.questions:
                began = time.perf_counter()
                found = user.recall(question, assistant_id=assistant, limit=locomo.LIMIT)
                request_seconds.append(time.perf_counter() - began)
                hits = {ids[place] for place in evidence} & {result["id"] for result in found}
                shares.append(len(hits) / len(evidence))
        search_ms = instance.evaluate(
            "benchmarks.inside.time_recall", str(options.locomo), assistants
        )
    per_second = sum(len(sample.messages) for sample in samples) / import_seconds
    yield Figure("Recall@10", 100 * statistics.mean(shares), "%", at_least=RECALL_TARGET)
    yield Figure("Recall through the API, median", 1000 * statistics.median(request_seconds), "ms")
    yield Figure("Recall as a function, median", search_ms, "ms")
    yield Figure("Import through the API", per_second, "messages/s")
    if options.mem0_python:
        command = [options.mem0_python, "-m", "benchmarks.mem0_peer", options.locomo, folder]
        settings = instance.environment | {"DJANGO_SETTINGS_MODULE": "project.settings"}
        peer = json.loads(subprocess.check_output(command, env=settings).splitlines()[-1])
        yield Figure("mem0, hybrid: recall@10", peer["recall"], "%")
        yield Figure("mem0, hybrid: search, median", peer["search_ms"], "ms")
        yield Figure("mem0, hybrid: add", peer["per_second"], "messages/s")
        yield Figure("Recall's speed over mem0's", peer["search_ms"] / search_ms, "×", at_least=2)
        yield Figure("Import's rate over mem0's", per_second / peer["per_second"], "×", at_least=2)
