"""Decides whether a candidate is a lasting fact, preference or habit, by logistic regression.

`python -m benchmarks.train_statements` writes the weights. Run it after any change to the
candidates, their features or the training data.
"""

from dataclasses import asdict, dataclass
from functools import cache
from pathlib import Path

import numpy as np

from inference.embeddings import Vector
from memory.reading.candidates import Candidate, Form
from memory.reading.features import Features, features_of
from memory.reading.plain import is_plain

WEIGHTS = Path(__file__).with_name("weights.npz")
FACT, PREFERENCE, HABIT = TYPES = ("fact", "preference", "habit")
CLASSES = (*TYPES, None)
# How sure the classifier must be that a candidate lasts, set by cross-validation.
THRESHOLDS = {Form.STATED: 0.8, Form.UNDERSTOOD: 0.75, Form.UNSTATED: 0.9, Form.ORDER: 0.7}
PLAIN_THRESHOLD = 0.3


@dataclass(frozen=True)
class Classifier:
    # Each has a column for each class.
    meaning: Vector
    buckets: Vector
    bias: Vector
    # What it was trained with.
    embedder: str
    data_digest: str

    def probabilities(self, features: Features) -> Vector:
        scores = features.meaning @ self.meaning + features.values @ self.buckets[features.buckets]
        odds = np.exp(scores + self.bias)
        return odds / odds.sum()

    def assess(self, candidate: Candidate) -> tuple[str, float]:
        """The likeliest type, and the probability that it is of any."""
        of_types = self.probabilities(features_of(candidate))[: len(TYPES)]
        kind = PREFERENCE if candidate.form is Form.ORDER else TYPES[of_types.argmax()]
        return kind, float(of_types.sum())

    def lasting_type(self, candidate: Candidate) -> str | None:
        kind, probability = self.assess(candidate)
        threshold = PLAIN_THRESHOLD if is_plain(candidate) else THRESHOLDS[candidate.form]
        return kind if probability >= threshold else None

    def save(self, path: Path) -> None:
        np.savez_compressed(path, **asdict(self))


@cache
def trained() -> Classifier:
    with np.load(WEIGHTS) as saved:
        weights = saved["meaning"], saved["buckets"], saved["bias"]
        return Classifier(*weights, str(saved["embedder"]), str(saved["data_digest"]))
