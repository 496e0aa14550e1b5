"""What the classifier sees of a candidate: its meaning, its wording and its surroundings."""

import re
import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from inference.embeddings import DIMENSIONS, VIEWS, Vector, views_of
from inference.text import HAN, fold
from memory.reading.candidates import Candidate
from memory.reading.plain import is_plain
from memory.reading.splitting import Clause

MEANING_SIZE = 2 * VIEWS * DIMENSIONS
BUCKETS = 2**16
# The length of each group of features as a vector, which sets how much it can count.
WORDING, CONTEXT, SHAPE = 1.2, 0.55, 0.55
CHARACTER_OR_WORD = re.compile(rf"[{HAN}]|[^\W_{HAN}]+(?:'[a-z]+)?")
DIGITS = re.compile(r"\d+")


@dataclass(frozen=True)
class Features:
    # The views of the candidate, and then of the whole message.
    meaning: Vector
    # A sparse vector of hashed features.
    buckets: NDArray[np.intp]
    values: Vector


def features_of(candidate: Candidate) -> Features:
    groups = [
        (WORDING, hashed(ngrams(tokens(fold(candidate.content))))),
        (CONTEXT, hashed([*marked("<", candidate.before), *marked(">", candidate.after)])),
        (SHAPE, hashed(shape_of(candidate))),
    ]
    return Features(
        np.concatenate([meaning_of(candidate.content), meaning_of(candidate.message)]),
        np.array([bucket for _, group in groups for bucket in group]),
        np.array([length / len(group) ** 0.5 for length, group in groups for _ in group]),
    )


@lru_cache(maxsize=2)  # The candidates of a message share its meaning.
def meaning_of(text: str) -> Vector:
    return views_of(text).ravel()


def tokens(folded: str) -> list[str]:
    return CHARACTER_OR_WORD.findall(DIGITS.sub("0", folded))


def ngrams(words: list[str]) -> list[str]:
    padded = ["^", *words, "$"]
    return [" ".join(padded[i : i + n]) for n in (1, 2, 3) for i in range(len(padded) - n + 1)]


def marked(side: str, clauses: Sequence[Clause]) -> list[str]:
    return [side + token for clause in clauses for token in tokens(clause.folded)]


def shape_of(candidate: Candidate) -> list[str]:
    clause = candidate.clause
    traits = {
        "form": candidate.form,
        "place": (candidate.form.value, bool(candidate.before), bool(candidate.after)),
        "lead": clause.lead,
        "mark": clause.mark[:1],
        "length": min(len(tokens(clause.folded)) // 2, 8),
        "plain": is_plain(candidate),
    }
    return [f"{clause.is_chinese} {name}={value}" for name, value in traits.items()]


def hashed(names: Iterable[str]) -> list[int]:
    """Python's own hash differs from one process to the next."""
    return sorted({zlib.crc32(name.encode(errors="replace")) % BUCKETS for name in names})
