"""Gives every seat a role other than its own, in one pass."""

from collections import Counter
from collections.abc import Sequence

from roundtable.errors import SwapImpossibleError
from roundtable.seating.parts import Part, perspectives_on


def from_outside(seated: Sequence[Part], topic: str) -> list[Part]:
    taken = {name for part in seated for name in (part.id, part.key)}
    fresh = [part for part in perspectives_on(topic) if taken.isdisjoint((part.id, part.key))]
    return fresh[: len(seated)]


def swapped(seated: Sequence[Part]) -> list[Part]:
    """With like roles side by side, moving along by the size of the largest group leaves it."""
    [(commonest, shift)] = Counter(part.key for part in seated).most_common(1)
    if shift > len(seated) / 2:
        raise SwapImpossibleError(role=next(part.name for part in seated if part.key == commonest))
    order = sorted(range(len(seated)), key=lambda seat: seated[seat].key)
    giver = dict(zip(order, order[shift:] + order[:shift], strict=True))
    return [seated[giver[seat]] for seat in range(len(seated))]
