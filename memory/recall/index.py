"""An assistant's passages as arrays, at about 500 bytes each, with no text.

Scanning them all is exact, and quicker than asking Postgres for an approximate few.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from inference.embeddings import DIMENSIONS, Vector
from memory.models import Passage
from memory.terms import CODE, Codes, holders

Mask = NDArray[np.bool_]
Rows = NDArray[np.intp]

# Names are held as Python's hashes, which is safe since an index never leaves its process.
COLUMNS = np.dtype(
    [
        *((name, np.int64) for name in ("id", "thread", "role", "speaker", "time")),
        *((name, np.int32) for name in ("position", "traits", "term_count")),
    ]
)
# A block stays in the processor's cache while it is multiplied, and is cheap to copy.
BLOCK_ROWS = 512
# A unit vector's parts stay under 0.4, so this scale fits them in a byte.
SCALE = 320
REACH = 4


def quantized(vectors: Vector) -> NDArray[np.int8]:
    return np.rint(vectors.astype(np.float32) * SCALE).clip(-127, 127).astype(np.int8)


@dataclass(frozen=True)
class Index:
    """Shared between threads, and so never changed."""

    table: NDArray[Any] = field(default_factory=lambda: np.empty(0, COLUMNS))
    blocks: tuple[NDArray[np.int8], ...] = ()
    # Every passage's, one after another.
    terms: Codes = field(default_factory=lambda: np.empty(0, CODE))
    speakers: frozenset[str] = frozenset()

    def __len__(self) -> int:
        return len(self.table)

    @classmethod
    def of(cls, rows: Sequence[Sequence[Any]], vectors: Vector) -> Self:
        """A row holds a passage's id, thread, role, speaker, time, position, traits and terms."""
        table = [
            (pk, hash(thread), hash(role), hash(speaker), *numbers, len(terms) // CODE.itemsize)
            for pk, thread, role, speaker, *numbers, terms in rows
        ]
        *_, speakers, _times, _positions, _traits, terms = zip(*rows, strict=True)
        codes = np.frombuffer(b"".join(terms), CODE)
        speaking = frozenset(filter(None, speakers))
        return cls(np.array(table, COLUMNS), (quantized(vectors),), codes, speaking)

    @classmethod
    def joining(cls, parts: Sequence[Self]) -> Self:
        blocks: list[NDArray[np.int8]] = []
        for block in (block for part in parts for block in part.blocks):
            is_room = blocks and len(blocks[-1]) + len(block) <= BLOCK_ROWS
            blocks.append(np.concatenate([blocks.pop(), block]) if is_room else block)
        return cls(
            np.concatenate([part.table for part in parts]),
            tuple(blocks),
            np.concatenate([part.terms for part in parts]),
            frozenset().union(*(part.speakers for part in parts)),
        )

    def keeping(self, kept: Mask) -> "Index":
        pairs = self.masked_blocks(kept)
        return Index(
            self.table[kept],
            tuple(block if mask.all() else block[mask] for block, mask in pairs),
            self.terms[np.repeat(kept, self["term_count"])],
            self.speakers,
        )

    def __getitem__(self, column: str) -> NDArray[Any]:
        return self.table[column]

    @cached_property
    def traits(self) -> NDArray[np.uint8]:
        return self["traits"].astype(np.uint8)

    def having(self, trait: Passage.Trait) -> Mask:
        return (self.traits & trait.value).astype(bool)

    def matching(self, column: str, names: Iterable[str]) -> Mask:
        return np.isin(self[column], [hash(name) for name in names])

    def likeness(self, vector: Vector) -> Vector:
        scaled = vector.astype(np.float32) / SCALE
        blocks = self.blocks or [np.empty((0, DIMENSIONS))]
        return np.concatenate([block.astype(np.float32) @ scaled for block in blocks])

    def vectors(self, among: Mask) -> Iterator[Vector]:
        """Those of a few rows, a block at a time."""
        for block, mask in self.masked_blocks(among):
            yield block[mask].astype(np.float32) / SCALE

    def masked_blocks(self, mask: Mask) -> Iterator[tuple[NDArray[np.int8], Mask]]:
        masks = np.split(mask, np.cumsum([len(block) for block in self.blocks]))
        return zip(self.blocks, masks, strict=False)

    @cached_property
    def term_ends(self) -> Rows:
        return np.cumsum(self["term_count"])

    def terms_of(self, row: int) -> Codes:
        end = self.term_ends[row]
        return self.terms[end - self["term_count"][row] : end]

    def holders(self, codes: Codes) -> list[Rows]:
        return holders(self.terms, self.term_ends, codes)

    @cached_property
    def threads(self) -> Rows:
        """Each row's conversation or memory, numbered from nought."""
        return np.unique(self["thread"], return_inverse=True)[1]

    @cached_property
    def neighbours(self) -> dict[int, NDArray[np.int32]]:
        """For each distance, the row so far along the same thread, or else `len(self)`."""
        order = np.argsort(self.threads << 32 | self["position"], kind="stable")
        adjoins = np.diff(self.threads[order]) == 0
        earlier, later = order[:-1][adjoins], order[1:][adjoins]
        before, after = np.full((2, len(self) + 1), len(self), np.int32)
        before[later], after[earlier] = earlier, later
        found = {-1: before[:-1], 1: after[:-1]}
        for distance in range(2, REACH + 1):
            found[-distance] = before[found[1 - distance]]
            found[distance] = after[found[distance - 1]]
        return found

    def beside(self, values: NDArray[Any], distance: int) -> NDArray[Any]:
        """The value of each row's neighbour, and nought where it has none."""
        return np.pad(values, (0, 1)).take(self.neighbours[distance])
