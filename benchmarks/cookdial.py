"""CookDial's dialogues, as a guide and what its user reported along the way."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from inference.text import terms

SENTENCE = re.compile(r"[^.!?]+[.!?]*")
NUMBERING = re.compile(r"^\d+\)\s*")
# These are not content words.
ASSENT = set(terms("ok okay yes yeah great good alright sure thanks thank done now next step"))


@dataclass(frozen=True)
class Dialogue:
    name: str
    steps: list[str]
    # Each with the number of the step that its labellers gave.
    observations: list[tuple[str, int]]


def load(folder: Path) -> Iterator[Dialogue]:
    for path in sorted((folder / "dialog").glob("*.json")):
        recipe_id = path.name.partition(".")[0]
        recipe = json.loads(next((folder / "recipe").glob(f"{recipe_id}*.json")).read_bytes())
        steps = {
            part["id"]: NUMBERING.sub("", part["text"])
            for part in recipe["content"]
            if part["type"] == "instruction"
        }
        observations = list(observations_in(path, list(steps)))
        yield Dialogue(recipe["title"], list(steps.values()), observations)


def observations_in(path: Path, step_ids: list[str]) -> Iterator[tuple[str, int]]:
    for message in json.loads(path.read_bytes())["messages"]:
        labels = {} if message["bot"] else json.loads(message["annotations"])
        if "confirm" in labels.get("intent", "") and labels["tracker_completed_step"] in step_ids:
            sentences = SENTENCE.findall(message["utterance"])
            said = "".join(each for each in sentences if not each.endswith("?")).strip()
            if len(set(terms(said)) - ASSENT) >= 2:
                yield said, step_ids.index(labels["tracker_completed_step"]) + 1
