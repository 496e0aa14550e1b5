"""Learning from chat with no model, on model-labelled messages."""

import json
from argparse import Namespace
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from benchmarks.report import Figure
from harness.instance import NO_MODEL, Instance
from memory.reading.statements import statements_in

DATA = Path(__file__).parent / "data"
PRECISION_TARGET, RECALL_TARGET = 95, 70
ALL = "all"


@dataclass
class Score:
    right: int = 0
    recalled: int = 0
    # Each with the message that it came from.
    wrong: list[tuple[str, str]] = field(default_factory=list)
    missed: list[tuple[str, str]] = field(default_factory=list)

    @property
    def precision(self) -> float:
        return percentage(self.right, self.right + len(self.wrong))

    @property
    def recall(self) -> float:
        return percentage(self.recalled, self.recalled + len(self.missed))

    def add(self, message: str, spans: list[str], quotes: list[str]) -> None:
        """A quote is right if it contains a labelled span, which is then recalled."""
        wrong = [quote for quote in quotes if not any(span in quote for span in spans)]
        missed = [span for span in spans if not any(span in quote for quote in quotes)]
        self.count(message, len(quotes), wrong, len(spans), missed)

    def count(
        self, message: str, learned: int, wrong: list[str], labelled: int, missed: list[str]
    ) -> None:
        self.right += learned - len(wrong)
        self.recalled += labelled - len(missed)
        self.wrong += [(quote, message) for quote in wrong]
        self.missed += [(span, message) for span in missed]


def percentage(part: int, whole: int) -> float:
    return 100 * part / whole if whole else 0


def score(path: Path | str) -> dict[str, Score]:
    """The score in each language of a labelled set, and in all of them."""
    scores: dict[str, Score] = defaultdict(Score)
    for message in json.loads(Path(path).read_text(encoding="utf-8"))["messages"]:
        quotes = [statement.quote for statement in statements_in(message["text"])]
        for language in (ALL, message["language"]):
            scores[language].add(message["text"], message["learn"], quotes)
    return dict(sorted(scores.items()))


def rates(file: str) -> dict[str, tuple[float, float]]:
    return {name: (each.precision, each.recall) for name, each in score(DATA / file).items()}


def run(folder: Path, options: Namespace) -> Iterator[Figure]:
    with Instance(folder, **NO_MODEL) as instance:
        rates_of = partial(instance.start().evaluate, "benchmarks.learning.rates")
        unseen, development = rates_of("learning.json"), rates_of("learning_development.json")
    for language, (precision, recall) in unseen.items():
        label = f"Unseen set, {language}"
        yield Figure(f"{label}: precision", precision, "%", at_least=PRECISION_TARGET)
        yield Figure(f"{label}: recall", recall, "%", at_least=RECALL_TARGET)
    # The reader was tuned on this set, so its figures have no target.
    for language, (precision, recall) in development.items():
        yield Figure(f"Development set, {language}: precision", precision, "%")
        yield Figure(f"Development set, {language}: recall", recall, "%")
