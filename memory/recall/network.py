"""The keyword network: memories are linked by the keywords that they share."""

import numpy as np

from inference.embeddings import Vector
from memory.recall.index import Index, Mask
from memory.recall.modes import Mode
from memory.terms import are_keywords

# Only so many of the most active memories pass activation on, at each hop.
FRONTIER = 5


def spread(index: Index, seeds: Vector, visible: Mask, mode: Mode) -> Vector:
    """The activation that reaches each memory from the others."""
    received, frontier, has_fired = np.zeros_like(seeds), seeds, ~visible
    for _hop in range(mode.hops):
        waiting = np.flatnonzero((frontier > 0) & ~has_fired)
        firing = waiting[np.argsort(-frontier[waiting])[:FRONTIER]]
        has_fired[firing] = True
        links = [
            (code, frontier[row])
            for row in firing
            for code in index.terms_of(row)[are_keywords(index.terms_of(row))]
        ]
        if not links:
            break
        frontier = np.zeros_like(seeds)
        codes, activations = map(np.array, zip(*links, strict=True))
        for holders, activation in zip(index.holders(codes), activations, strict=True):
            rows = holders[~has_fired[holders]]
            # A keyword that many memories share says little about any of them.
            share = mode.carry * activation / np.sqrt(len(rows) or 1)
            frontier[rows] = np.maximum(frontier[rows], share)
        received = np.maximum(received, frontier)
    return received


def centrality(index: Index, visible: Mask) -> Vector:
    """From 0 to 1: how many others each memory is linked to, and by how many keywords."""
    places = np.flatnonzero(are_keywords(index.terms))
    rows = index.term_ends.searchsorted(places, "right")
    places, rows = places[visible[rows]], rows[visible[rows]]
    _, keyword, holders = np.unique(index.terms[places], return_inverse=True, return_counts=True)
    links = np.bincount(rows, np.log(holders)[keyword], minlength=len(index))
    return links / (links.max(initial=0) or 1)
