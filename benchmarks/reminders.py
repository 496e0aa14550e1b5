"""What a prompt is reminded of, on model-labelled messages."""

import json
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from benchmarks.learning import DATA, percentage
from benchmarks.report import Figure
from harness.instance import NO_MODEL, Instance

HALVES = ("unseen", "development")


def run(folder: Path, options: Namespace) -> Iterator[Figure]:
    labelled = json.loads((DATA / "reminders.json").read_text(encoding="utf-8"))
    with Instance(folder, **NO_MODEL) as instance:
        user = instance.start().add_user("bench")
        labels = {
            user.post("memories", content=content)["id"]: label
            for label, content in labelled["memories"].items()
        }
        for label, turns in labelled["conversations"].items():
            messages = [
                {"sender": ("user", "assistant")[number % 2], "content": content}
                for number, content in enumerate(turns)
            ]
            started = user.post("conversations/import", conversations=[{"messages": messages}])
            [imported] = user.outcome(started)["result"]["conversations"]
            labels |= dict.fromkeys(imported["message_ids"], label)
        assistant_id = user.all("assistants")[0]["id"]
        for half in HALVES:
            texts = [message["text"] for message in labelled[half]]
            found = instance.evaluate("benchmarks.inside.reminded_of", assistant_id, texts)
            yield from figures(half, labelled[half], [{labels[pk] for pk in ids} for ids in found])


def figures(half: str, messages: list[dict[str, Any]], found: list[set[str]]) -> Iterator[Figure]:
    needed = sum(len(message["must"]) for message in messages)
    missed, wrong = [], []
    for message, labels in zip(messages, found, strict=True):
        missed.append(len(set(message["must"]) - labels))
        wrong.append(len(labels - {*message["must"], *message["may"]}))
    right = sum(not any(faults) for faults in zip(missed, wrong, strict=True))
    name = f"{half.capitalize()} half"
    yield Figure(f"{name}: precision", 100 - percentage(sum(wrong), sum(map(len, found))), "%")
    yield Figure(f"{name}: recall", 100 - percentage(sum(missed), needed), "%")
    yield Figure(f"{name}: prompts with no fault", percentage(right, len(messages)), "%")
