"""Lays a graph of stages out for the page: one column, with the jumps curving round it."""

from dataclasses import dataclass

from roles.stages import Stage

CENTRE, BOX_WIDTH, BOX_HEIGHT, ROW = 250, 200, 44, 80
BULGE = 45


@dataclass(frozen=True)
class Box:
    stage: Stage
    top: int


@dataclass(frozen=True)
class Arrow:
    path: str
    title: str
    is_limit: bool


@dataclass(frozen=True)
class Diagram:
    boxes: list[Box]
    arrows: list[Arrow]
    height: int


def draw(stages: list[Stage]) -> Diagram:
    rows = {stage.id: row for row, stage in enumerate(stages)}
    arrows = []
    for stage in stages:
        ways = [(branch["to"], branch["when"], False) for branch in stage.branches]
        ways += [(stage.next, "", False), (stage.when_exhausted, f"> {stage.max_visits}×", True)]
        arrows += [
            Arrow(path_between(rows[stage.id], rows[target]), title, is_limit)
            for target, title, is_limit in ways
            if target
        ]
    boxes = [Box(stage, top_of(rows[stage.id])) for stage in stages]
    return Diagram(boxes, arrows, top_of(len(stages) - 1) + BOX_HEIGHT + 2)


def top_of(row: int) -> int:
    return 2 + row * ROW


def path_between(start: int, end: int) -> str:
    if end == start + 1:
        return f"M{CENTRE} {top_of(start) + BOX_HEIGHT}V{top_of(end)}"
    # Jumps ahead go round the right, and loops round the left.
    side = 1 if end > start else -1
    edge = CENTRE + side * BOX_WIDTH // 2
    bulge = edge + side * BULGE * min(max(abs(end - start), 1), 4)
    leaves, arrives = top_of(start) + BOX_HEIGHT // 2 + 8, top_of(end) + BOX_HEIGHT // 2 - 8
    return f"M{edge} {leaves}C{bulge} {leaves} {bulge} {arrives} {edge} {arrives}"
