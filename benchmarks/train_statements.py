"""Trains the classifier of statements, and reports how it does in cross-validation.

Run it as `python -m benchmarks.train_statements`, once the embedding model has been prepared.
"""

import os
import zlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import django
import numpy as np
from scipy.optimize import minimize
from scipy.sparse import csr_array
from scipy.special import log_softmax

from benchmarks.learning import ALL, Score
from benchmarks.report import Figure, show
from benchmarks.statement_sets import Labelled, digest, labelled_messages
from inference.embeddings import DIMENSIONS, MODEL_NAME, VIEWS, Vector
from memory.reading.classifier import CLASSES, VOICES, WEIGHTS, Classifier
from memory.reading.features import BUCKETS, MEANING_SIZE, Features, features_of
from memory.reading.statements import statements_in, to_classify
from memory.reading.voice import remarks_in

FOLDS = 5
PENALTY = 0.2
# The length as a vector of the candidate's views, and of its message's.
MEANING_LENGTHS = (1.0, 0.7)
MAX_ITERATIONS = 300


@dataclass(frozen=True)
class Example:
    features: Features
    type: str | None
    is_framed: bool
    fold: int


def fold_of(message: Labelled) -> int:
    return zlib.crc32(message.text.encode()) % FOLDS


def examples_in(messages: Sequence[Labelled]) -> Iterator[Example]:
    for message in messages:
        for candidate in to_classify(message.text, list(remarks_in(message.text))):
            spans = message.spans_in(candidate.clause.text)
            kind = spans[0].type if spans else None
            yield Example(features_of(candidate), kind, message.is_framed, fold_of(message))


def train(examples: Sequence[Example]) -> Classifier:
    features = [example.features for example in examples]
    meaning = np.array([found.meaning for found in features])
    centre = meaning.mean(axis=0)
    scale = scale_of(meaning - centre)
    dense, sparse = (meaning - centre) * scale, sparse_rows(features)
    classes = np.eye(len(CLASSES))[[CLASSES.index(example.type) for example in examples]]
    voices = np.eye(len(VOICES))[[int(example.is_framed) for example in examples]]
    # The voice is learned among clauses that read like facts, where only the frame differs.
    alike = np.flatnonzero([bool(example.type) or example.is_framed for example in examples])
    of_voices = regress(dense[alike], sparse[alike], voices[alike])
    weights = np.hstack([regress(dense, sparse, classes), of_voices])
    # Centring and scaling go into the weights, so that the product need not repeat them.
    of_meaning = (weights[:MEANING_SIZE] * scale[:, np.newaxis]).astype(np.float16)
    of_buckets = weights[MEANING_SIZE:-1].astype(np.float16)
    bias = weights[-1] - centre @ of_meaning
    return Classifier(of_meaning, of_buckets, bias, MODEL_NAME, digest())


def scale_of(centred: Vector) -> Vector:
    """Some layers vary far less than others, and would otherwise go unheard."""
    spreads = np.sqrt((centred**2).mean(axis=0).reshape(-1, DIMENSIONS).sum(axis=1))
    lengths = np.repeat(MEANING_LENGTHS, VIEWS) / np.sqrt(VIEWS)
    return np.repeat(lengths / spreads, DIMENSIONS).astype(np.float32)


def sparse_rows(features: Sequence[Features]) -> csr_array:
    values = np.concatenate([found.values for found in features])
    columns = np.concatenate([found.buckets for found in features])
    starts = np.cumsum([0, *(len(found.buckets) for found in features)])
    return csr_array((values, columns, starts), (len(features), BUCKETS))


def regress(dense: Vector, sparse: csr_array, targets: Vector) -> Vector:
    """Multinomial logistic regression. The last row is the bias, which is not penalised."""
    shape = (MEANING_SIZE + BUCKETS + 1, targets.shape[1])

    def loss_and_gradient(flat: Vector) -> tuple[float, Vector]:
        weights = flat.reshape(shape)
        of_dense, of_sparse = weights[:MEANING_SIZE].astype(np.float32), weights[MEANING_SIZE:-1]
        logs = log_softmax(dense @ of_dense + sparse @ of_sparse + weights[-1], axis=1)
        errors = np.exp(logs) - targets
        gradient = np.vstack([(errors.T.astype(np.float32) @ dense).T, sparse.T @ errors])
        loss = PENALTY / 2 * (weights[:-1] ** 2).sum() - (logs * targets).sum()
        return loss, np.append(gradient + PENALTY * weights[:-1], errors.sum(axis=0))

    options = {"maxiter": MAX_ITERATIONS, "ftol": 1e-6}
    start = np.zeros(shape).ravel()
    result = minimize(loss_and_gradient, start, jac=True, method="L-BFGS-B", options=options)
    return result.x.reshape(shape)


def cross_validate(messages: Sequence[Labelled], examples: Sequence[Example]) -> dict[str, Score]:
    """End to end: what the grammar never offers to the classifier counts as missed."""
    classifiers = [train([e for e in examples if e.fold != fold]) for fold in range(FOLDS)]
    scores: dict[str, Score] = defaultdict(Score)
    for message in messages:
        statements = statements_in(message.text, classifiers[fold_of(message)])
        held = {found.quote: message.spans_in(found.quote) for found in statements}
        recalled = {span for spans in held.values() for span in spans}
        wrong = [quote for quote, spans in held.items() if not spans]
        missed = [message.text[s.start : s.end] for s in message.spans if s not in recalled]
        for language in (ALL, message.language):
            scores[language].count(message.text, len(held), wrong, len(message.spans), missed)
    return dict(sorted(scores.items()))


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "project.settings")
    django.setup()
    messages = labelled_messages()
    examples = list(examples_in(messages))
    train(examples).save(WEIGHTS)
    figures = []
    for language, score in cross_validate(messages, examples).items():
        figures.append(Figure(f"{language}: precision", score.precision, "%"))
        figures.append(Figure(f"{language}: recall", score.recall, "%"))
    show(f"{FOLDS}-fold cross-validation on {len(messages)} model-labelled messages", figures)


if __name__ == "__main__":
    main()
