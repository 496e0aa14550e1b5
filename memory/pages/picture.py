"""Lays the keyword network out on a plane, with linked words close and no two overlapping."""

from dataclasses import dataclass
from unicodedata import east_asian_width

import numpy as np
from django.utils.text import Truncator
from numpy.typing import NDArray

from memory.browsing import Network

SIZE = np.array([720.0, 480.0])
MARGIN = 12
STEPS = 300
LINK_LENGTH = 80
MAX_LABEL = 14
GOLDEN_ANGLE = np.pi * (3 - np.sqrt(5))


@dataclass(frozen=True)
class Node:
    word: str
    label: str
    count: int
    radius: float
    x: int
    y: int


@dataclass(frozen=True)
class Picture:
    nodes: list[Node]
    edges: list[tuple[Node, Node, int]]


def picture_of(network: Network) -> Picture:
    words = [keyword.word for keyword in network.keywords]
    labels = [Truncator(word).chars(MAX_LABEL) for word in words]
    linked = np.zeros((len(words), len(words)))
    for link in network.links:
        first, second = map(words.index, link.words)
        linked[first, second] = linked[second, first] = 1
    boxes = np.array([(width_of(label) + 12, 46) for label in labels]).reshape(-1, 2)
    nodes = {
        keyword.word: Node(keyword.word, label, keyword.count, radius_of(keyword.count), x, y)
        for keyword, label, (x, y) in zip(
            network.keywords, labels, settle(linked, boxes), strict=True
        )
    }
    edges = [
        (nodes[link.words[0]], nodes[link.words[1]], min(link.count, 4)) for link in network.links
    ]
    return Picture(list(nodes.values()), edges)


def width_of(label: str) -> int:
    return sum(14 if east_asian_width(letter) == "W" else 8 for letter in label)


def radius_of(count: int) -> float:
    return round(min(14, 3 + 2.5 * count**0.5), 1)


def settle(linked: NDArray[np.floating], boxes: NDArray[np.integer]) -> list[list[int]]:
    """Springs and repulsion, from a spiral, so that the same network always looks the same."""
    order = np.arange(len(boxes))
    turns = np.stack([np.cos(order * GOLDEN_ANGLE), np.sin(order * GOLDEN_ANGLE)], axis=1)
    places = 30 * np.sqrt(order + 0.5)[:, None] * turns
    clearance, edge = (boxes[:, None] + boxes) / 2, (SIZE - boxes) / 2 - MARGIN
    stiffness = linked / np.sqrt(np.outer(linked.sum(0), linked.sum(0)) + 1)
    for heat in np.linspace(1, -0.3, STEPS).clip(0):
        apart = places[:, None] - places
        distance = np.linalg.norm(apart, axis=2) + 1
        push = 150 / distance**2 - 0.5 * stiffness * (1 - LINK_LENGTH / distance)
        force = (apart * push[..., None]).sum(1) - places * [0.04, 0.11]
        overlap = (1 - np.abs(apart) / clearance).min(2).clip(0)
        parting = (apart / distance[..., None] * overlap[..., None]).sum(1)
        places = (places + (heat * force).clip(-20, 20) + 15 * parting).clip(-edge, edge)
    return np.rint(places + SIZE / 2).astype(int).tolist()
