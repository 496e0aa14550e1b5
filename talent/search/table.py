"""A pool as columns in memory, so that a criterion costs about a millisecond at any size."""

import threading
from array import array
from collections import defaultdict
from typing import Any, NamedTuple

import numpy as np
from cachetools import LRUCache
from numpy.typing import NDArray
from pgvector import HalfVector
from pgvector.django import MaxInnerProduct

from core.threads import LocksByKey
from inference import embeddings
from inference.text import terms
from memory.terms import CODE, code_terms, holders
from talent.fields import Kind
from talent.models import MAX_CANDIDATES, Candidate, Excerpt, Pool

Mask = NDArray[np.bool_]
Rows = NDArray[np.integer]

# The least likeness at which an excerpt is about a phrase, and its most below the best.
ALIKE, SPREAD = 0.5, 0.15
# What a table costs before it holds anyone, in candidates.
OVERHEAD = 2000


class Meaning(NamedTuple):
    alike: Mask
    # The number of whoever comes closest, even if not close enough.
    closest: int | None


class Table:
    """Shared between threads. It holds no contact details and no text."""

    def __init__(self, pool: Pool) -> None:
        self.pool_id, self.revision, self.city_names = pool.pk, pool.revision, pool.city_names
        self.headers: dict[str, list[str]] = pool.headers
        self.kinds = {key: Kind(kind) for key, kind in pool.columns.items()}
        self.names: list[str] = []
        self.external_ids: list[str] = []
        self.figures: dict[str, NDArray[np.floating]] = {}
        self.choices: dict[str, dict[str, Rows]] = {}
        self.load(pool)
        self.known = {key: self.holding(key, values) for key, values in self.choices.items()}
        self.meanings: LRUCache[str, Meaning] = LRUCache(32)
        self.lock = threading.Lock()

    def load(self, pool: Pool) -> None:
        numbers, term_ends, codes = array("q"), array("q"), bytearray()
        figures: dict[str, tuple[array, array]] = defaultdict(lambda: (array("i"), array("d")))
        choices: dict[str, dict[str, array]] = defaultdict(lambda: defaultdict(lambda: array("i")))
        records = pool.candidates.values_list("number", "name", "external_id", "terms", "values")
        for row, (number, name, external_id, packed, values) in enumerate(records.iterator(5000)):
            numbers.append(number)
            self.names.append(name)
            self.external_ids.append(external_id)
            codes += packed
            term_ends.append(len(codes) // CODE.itemsize)
            for key, value in values.items():
                if isinstance(value, list):
                    column = choices[key]
                    for each in value:
                        column[each].append(row)
                elif not isinstance(value, str):
                    figures[key][0].append(row)
                    figures[key][1].append(value)
        self.numbers, self.term_ends = np.array(numbers, int), np.array(term_ends, int)
        self.terms = np.frombuffer(codes, CODE)
        for key, (rows, amounts) in figures.items():
            self.figures[key] = np.full(len(self), np.nan)
            self.figures[key][rows] = amounts
        for key, column in choices.items():
            self.choices[key] = {value: np.array(rows) for value, rows in column.items()}

    def __len__(self) -> int:
        return len(self.numbers)

    def nobody(self) -> Mask:
        return np.zeros(len(self), bool)

    def figure(self, key: str) -> NDArray[np.floating]:
        """NaN where it is not known."""
        return self.figures[key] if key in self.figures else np.full(len(self), np.nan)

    def holding(self, key: str, values: Any) -> Mask:
        mask, column = self.nobody(), self.choices.get(key, {})
        for value in column.keys() & values:
            mask[column[value]] = True
        return mask

    def has_one_each(self, key: str) -> bool:
        held = sum(map(len, self.choices.get(key, {}).values()))
        return key in self.known and held == self.known[key].sum()

    def among(self, numbers: Any) -> Mask:
        return np.isin(self.numbers, numbers)

    def has_text(self) -> Mask:
        return np.diff(self.term_ends, prepend=0) > 0

    def mentioning(self, phrase: str) -> Mask:
        """Whose free text holds every word of it."""
        wanted, held = code_terms(terms(phrase)), np.zeros(len(self), int)
        for rows in holders(self.terms, self.term_ends, wanted):
            held[rows] += 1
        return held >= max(1, len(wanted))

    def meaning(self, phrase: str) -> Meaning:
        with self.lock:
            if found := self.meanings.get(phrase):
                return found
        # Read first: while some are still being embedded, the answer may yet grow.
        is_final = not Candidate.objects.filter(pool=self.pool_id, awaits_embedding=True).exists()
        excerpts = Excerpt.objects.filter(pool=self.pool_id, embedding_model=embeddings.MODEL_NAME)
        distance = MaxInnerProduct("embedding", HalfVector(embeddings.embed(phrase).tolist()))
        near = excerpts.annotate(likeness=-distance).filter(likeness__gte=ALIKE - SPREAD)
        ranked = sorted(near.values_list("likeness", "candidate"), reverse=True)
        least = max([ALIKE, *(likeness - SPREAD for likeness, _number in ranked[:1])])
        mask = self.among([number for likeness, number in ranked if likeness >= least])
        found = Meaning(mask, ranked[0][1] if ranked else None)
        if is_final:
            with self.lock:
                self.meanings[phrase] = found
        return found


tables: LRUCache[str, Table] = LRUCache(
    2 * MAX_CANDIDATES, getsizeof=lambda table: len(table) + OVERHEAD
)
tables_lock = threading.Lock()
# So that requests which arrive together do not each load the same large pool.
loading_locks = LocksByKey()


def table_of(pool: Pool) -> Table:
    """At least as new as the pool's revision."""
    with loading_locks[pool.pk]:
        with tables_lock:
            table = tables.get(pool.pk)
        if table is None or table.revision < pool.revision:
            table = Table(pool)
            with tables_lock:
                tables[pool.pk] = table
        return table
