"""Sorts texts into classes from a few examples of each, in a millisecond.

Kernel ridge regression, averaged with the nearest example. Two texts are alike by their
meaning, as three layers of the embedding model see it, and by their spelling.
"""

import math
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from inference.embeddings import Vector, views_of
from inference.text import HAN, fold

SHARPNESS = 2
VIEW_WEIGHTS = np.array([0.3, 0.3, 0.2], np.float32)
SPELLING_WEIGHT = 0.2
RIDGE = 0.02
# About three quarters of the texts that fit no class score below this.
CHANCE, CHANCE_GROWTH = 0.18, 0.025
# The confidence of a score that only equals chance.
GATE = 0.5
# Fitting is cubic in its examples. Past this many, the rest count only as nearest examples.
MAX_FITTED = 2500
MAX_SPELLED_LENGTH = 500
HAN_RUN_OR_WORD = re.compile(rf"([{HAN}]+)|([^\W_{HAN}]+)")

# What any request, or any label, looks like. That is taken away before texts are compared.
# It counts as this many classes, so that one or two classes do not cancel themselves out.
ORDINARY_WEIGHT = 3
ORDINARY_SENTENCES = (
    *(
        "Can you help me with something?",
        "What is the best way to do this?",
        "how do i change that",
    ),
    *("I need to know more about it", "Please tell me how it works", "Show me the latest one"),
    *("Why does this keep happening?", "I would like to start a new one", "where can i find it"),
    *("is there anything I should know", "我想問一個問題", "請幫我處理一下這件事"),
    *("这个应该怎么做？", "有没有什么建议"),
)
ORDINARY_LABELS = (
    *("music", "legal advice", "history", "garden tools", "customer service", "science", "design"),
    *("sports news", "family", "software update", "音樂", "法律諮詢", "历史", "客户服务"),
)


@dataclass(frozen=True)
class Example:
    text: str
    class_index: int
    # A name or a tag, and not something that a user would say.
    is_label: bool = False


@cache
def ordinary(texts: tuple[str, ...]) -> Vector:
    return np.mean([views_of(text) for text in texts], axis=0)


def unit(vectors: Vector) -> Vector:
    return vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-6)


def fragments(text: str) -> Counter[str]:
    found: Counter[str] = Counter()
    for han, word in HAN_RUN_OR_WORD.findall(fold(text[:MAX_SPELLED_LENGTH])):
        run, sizes = (han, (1, 2)) if han else (f" {word} ", (3, 4, 5))
        found.update(run[i : i + size] for size in sizes for i in range(len(run) - size + 1))
    return found


class Spelling:
    """TF-IDF over pieces of words."""

    def __init__(self, texts: Sequence[str]) -> None:
        counted = [fragments(text) for text in texts]
        holders = Counter(fragment for counts in counted for fragment in counts)
        self.columns = {fragment: column for column, fragment in enumerate(holders)}
        self.rarity = np.log((1 + len(texts)) / (1 + np.fromiter(holders.values(), float))) + 1
        self.rows = self.weigh(counted)
        self.by_fragment = self.rows.T.tocsr()

    def weigh(self, counted: Sequence[Counter[str]]) -> csr_array:
        weights: list[float] = []
        columns: list[int] = []
        starts = [0]
        for counts in counted:
            known = {self.columns[f]: count for f, count in counts.items() if f in self.columns}
            row = (
                np.array([1 + math.log(count) for count in known.values()]) * self.rarity[[*known]]
            )
            weights += unit(row).tolist()
            columns += known
            starts.append(len(columns))
        shape = (len(counted), len(self.columns))
        return csr_array((weights, columns, starts), shape, dtype=np.float32)

    def likeness(self, rows: csr_array) -> Vector:
        return (rows @ self.by_fragment).toarray()


class Classifier:
    def __init__(self, examples: Sequence[Example], views: Vector) -> None:
        """Examples come in the order of their classes, and every class has at least one."""
        self.classes = np.array([example.class_index for example in examples])
        self.starts = np.flatnonzero(np.diff(self.classes, prepend=-1))
        is_label = np.array([example.is_label for example in examples])
        # The more examples a class has, the nearer to one of them a stray text will fall.
        sentences = np.bincount(self.classes, weights=~is_label)
        self.chance = CHANCE + CHANCE_GROWTH * np.log1p(sentences)
        self.centre = self.centre_of(views, ~is_label, ORDINARY_SENTENCES)
        label_centre = self.centre_of(views, is_label, ORDINARY_LABELS)
        centres = np.where(is_label[:, None, None], label_centre, self.centre)
        # One matrix for each view, with a row for each example.
        self.views = np.ascontiguousarray(unit(views - centres).swapaxes(0, 1), np.float32)
        usual = np.where(
            is_label[:, None], ordinary(ORDINARY_LABELS)[0], ordinary(ORDINARY_SENTENCES)[0]
        )
        self.subjects = unit(np.add.reduceat(views[:, 0] - usual, self.starts))
        self.spelling = Spelling([example.text for example in examples])

        fitted = np.unique(np.linspace(0, len(examples) - 1, MAX_FITTED).astype(int))
        kernel = self.likeness(self.views[:, fitted], self.spelling.rows[fitted])[:, fitted]
        kernel[np.diag_indices(len(fitted))] += RIDGE
        targets = np.eye(len(self.starts), dtype=np.float32)[self.classes[fitted]]
        self.weights = np.zeros((len(examples), len(self.starts)), np.float32)
        self.weights[fitted] = np.linalg.solve(kernel, targets)

    def centre_of(self, views: Vector, chosen: NDArray[np.bool_], usual: tuple[str, ...]) -> Vector:
        classes = np.unique(self.classes[chosen])
        means = [views[chosen & (self.classes == index)].mean(axis=0) for index in classes]
        return (sum(means) + ORDINARY_WEIGHT * ordinary(usual)) / (len(means) + ORDINARY_WEIGHT)

    def likeness(self, views: Vector, spelling: csr_array) -> Vector:
        """Of some texts to every example: about 0 if unrelated, and 1 if the same."""
        cosines = views @ self.views.swapaxes(1, 2)
        meaning = np.tensordot(VIEW_WEIGHTS, np.expm1(SHARPNESS * cosines), 1) / math.expm1(
            SHARPNESS
        )
        return meaning + SPELLING_WEIGHT * self.spelling.likeness(spelling)

    def scores(self, text: str, views: Vector) -> Vector:
        """For each class, from about 0 for no match to 1 for one of its own examples."""
        centred = unit(views - self.centre).astype(np.float32)[:, np.newaxis]
        likeness = self.likeness(centred, self.spelling.weigh([fragments(text)]))[0]
        return (likeness @ self.weights + np.maximum.reduceat(likeness, self.starts)) / 2

    def confidences(self, scores: Vector) -> Vector:
        """From 0 to 1. Unlike probabilities, they are all low when no class fits."""
        return np.clip(GATE * scores / self.chance, 0, 1)

    def overlaps(self, class_index: int) -> Vector:
        """For each class, the cosine between its subject and this one's."""
        return self.subjects @ self.subjects[class_index]
