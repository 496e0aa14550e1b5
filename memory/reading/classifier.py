"""Decides whether a candidate is a lasting fact, preference or habit, by logistic regression.

A second regression asks only whether the words are meant, or are framed by their message as a
quotation, a supposition, sarcasm or fiction. Otherwise "I live in Rome" would outweigh any frame.

`python -m benchmarks.train_statements` writes the weights. Run it after any change to the
candidates, their features or the training data.
"""

from dataclasses import asdict, dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from inference.embeddings import Vector
from memory.reading.candidates import Candidate, Form
from memory.reading.features import features_of
from memory.reading.plain import is_plain

WEIGHTS = Path(__file__).with_name("weights.npz")
FACT, PREFERENCE, HABIT = TYPES = ("fact", "preference", "habit")
CLASSES = (*TYPES, None)
VOICES = ("sincere", "framed")
# How sure the classifier must be that a candidate lasts, set by cross-validation.
THRESHOLDS = {Form.STATED: 0.75, Form.UNDERSTOOD: 0.7, Form.UNSTATED: 0.9, Form.ORDER: 0.7}
PLAIN_THRESHOLD = 0.3
SINCERE_THRESHOLD = 0.6


class Assessment(NamedTuple):
    type: str
    # The probabilities that it is of any type, and that the user says it in earnest.
    lasting: float
    sincere: float


@dataclass(frozen=True)
class Classifier:
    # Each has a column for each class, and then one for each voice.
    meaning: Vector
    buckets: Vector
    bias: Vector
    # What it was trained with.
    embedder: str
    data_digest: str

    def assess(self, candidate: Candidate) -> Assessment:
        features = features_of(candidate)
        scores = features.meaning @ self.meaning + features.values @ self.buckets[features.buckets]
        classes, voices = np.split(np.exp(scores + self.bias), [len(CLASSES)])
        of_types = classes[: len(TYPES)] / classes.sum()
        kind = PREFERENCE if candidate.form is Form.ORDER else TYPES[of_types.argmax()]
        return Assessment(kind, float(of_types.sum()), float(voices[0] / voices.sum()))

    def lasting_type(self, candidate: Candidate) -> str | None:
        kind, lasting, sincere = self.assess(candidate)
        threshold = PLAIN_THRESHOLD if is_plain(candidate) else THRESHOLDS[candidate.form]
        return kind if lasting >= threshold and sincere >= SINCERE_THRESHOLD else None

    def save(self, path: Path) -> None:
        np.savez_compressed(path, **asdict(self))


@cache
def trained() -> Classifier:
    with np.load(WEIGHTS) as saved:
        weights = saved["meaning"], saved["buckets"], saved["bias"]
        return Classifier(*weights, str(saved["embedder"]), str(saved["data_digest"]))
