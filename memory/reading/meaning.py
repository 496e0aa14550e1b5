"""Asks the embedder how close two words or sentences are, in one language or across two.

It is blind to negation and numbers, and rates Taipei much like Tainan, so callers check those.
"""

from functools import lru_cache

from inference.embeddings import Vector, embed
from inference.text import HAN_CHARACTER

# Neighbours such as 红茶 and 绿茶, or Shanghai and 北京, reach 0.92.
SYNONYMOUS = 0.93
# Coffee and tea are of a kind. Coffee and water, or "Toyota" and "dirty", are not.
OF_A_KIND = 0.45


@lru_cache(maxsize=4096)
def vector_of(text: str) -> Vector:
    return embed(text)


def closeness(one: str, other: str) -> float:
    return float(vector_of(one) @ vector_of(other))


def are_synonyms(one: str, other: str) -> bool:
    return bool(one and other) and closeness(one, other) >= SYNONYMOUS


def are_of_a_kind(one: str, other: str) -> bool:
    return bool(one and other) and closeness(one, other) >= OF_A_KIND


def cross_languages(one: str, other: str) -> bool:
    return bool(HAN_CHARACTER.search(one)) != bool(HAN_CHARACTER.search(other))
