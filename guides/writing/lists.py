"""Reads a pasted list, numbered or bulleted, as a guide."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from django.core.exceptions import ValidationError

from guides.steps import MAX_TITLE, Step
from guides.writing.errors import UnreadableGuideError
from guides.writing.items import labelled, read_item, unmarked
from guides.writing.labels import DETAILS, GUIDE_FIELDS, plain
from guides.writing.markers import Line, read_lines, unfold
from guides.writing.validation import make_steps

MIN_STEPS = 2
# People skip a number or two. A line that begins "200." is the end of a wrapped sentence.
MAX_SKIP = 3
BEFORE_STARTING = ("tools", "safety_notes")


@dataclass(frozen=True)
class Outline:
    name: str
    description: str
    steps: list[dict[str, Any]]


def read_list(text: str) -> tuple[str, list[Step]] | None:
    """The title, or "", and the steps. None if this is no list of at least two steps."""
    if not (outline := read_outline(text)):
        return None
    try:
        return outline.name, make_steps(outline.steps)
    except ValidationError as error:
        raise UnreadableGuideError(error.messages[0]) from None


def read_outline(text: str) -> Outline | None:
    return outline_of(read_lines(text)) or outline_of(read_lines(unfold(text)))


def outline_of(lines: list[Line]) -> Outline | None:
    starts = find_starts(lines)
    steps = [step for step in read_items(lines, starts) if step]
    if len(steps) < MIN_STEPS:
        return None
    above = [line for line in lines[: starts[0]] if not introduces_steps(line)]
    name, above = take_title(above)
    put_first(read_item(None, above), steps)
    description = "\n".join(unmarked(line.source) for line in above).strip()
    return Outline(name, description, steps)


def read_items(lines: list[Line], starts: list[int]) -> Iterator[dict[str, Any]]:
    """A heading between two steps belongs to the second, not to the one that it follows."""
    section = ""
    for start, end in pairwise([*starts, len(lines)]):
        under = lines[start + 1 : end]
        last = next((line for line in reversed(under) if line.text), None)
        heading = last if last and last.is_heading and end < len(lines) else None
        step = read_item(lines[start], [line for line in under if line is not heading])
        if section:
            step["title"] = ": ".join(filter(None, [section, step.get("title")]))
        section = unmarked(heading.source) if heading else ""
        yield step


def put_first(preface: dict[str, Any], steps: list[dict[str, Any]]) -> None:
    """What is needed or dangerous throughout is said before anything is done."""
    for field in BEFORE_STARTING:
        steps[0][field] = preface.get(field, []) + steps[0].get(field, [])


def introduces_steps(line: Line) -> bool:
    return not line.is_numbered and GUIDE_FIELDS.get(plain(line.text[:50])) == "steps"


def take_title(lines: list[Line]) -> tuple[str, list[Line]]:
    """The heading, or else the first line, and the other lines."""
    written = [line for line in lines if any(map(str.isalnum, line.text))]
    for line in [line for line in written if line.is_heading][:1] + written[:1]:
        field, rest = labelled(line.text, GUIDE_FIELDS)
        title = unmarked(rest if field == "name" else line.source).rstrip(":： ")
        is_label = labelled(line.text, DETAILS)[0] or plain(title) in DETAILS
        if len(title) <= MAX_TITLE and not is_label:
            return title, [other for other in lines if other is not line]
    return "", lines


def find_starts(lines: list[Line]) -> list[int]:
    """The lines that begin a step. What stands above "Method" is ingredients, even if numbered."""
    first = next((index for index, line in enumerate(lines) if introduces_steps(line)), 0)
    return starts_from(first, lines) or starts_from(0, lines)


def starts_from(first: int, lines: list[Line]) -> list[int]:
    marked = {index: line for index, line in enumerate(lines) if index >= first and line.style}
    numbered = {index: line for index, line in marked.items() if line.is_numbered}
    bullets = {index: line for index, line in marked.items() if not line.is_numbered}
    margin = min((line.indent for line in bullets.values()), default=0)
    outer = [
        index
        for index, line in bullets.items()
        if line.indent <= margin + 1 and not labelled(line.text, DETAILS)[0]
    ]
    starts = counting(numbered)
    if len(starts) < MIN_STEPS:
        return outer
    is_nested = outer and outer[0] < starts[0] < outer[-1] and lines[starts[0]].indent > margin + 1
    return outer if is_nested else starts


def counting(numbered: dict[int, Line]) -> list[int]:
    """Follows the outer count, past the numbered lists inside its items."""
    named = [line for line in numbered.values() if line.style in ("step", "ordinal")]
    model = next(iter(named if len(named) >= MIN_STEPS else numbered.values()), None)
    starts: list[int] = []
    last = inner = 0
    for index, line in numbered.items():
        is_alike = model and line.style == model.style and line.indent <= model.indent + 1
        is_next = starts and line.number == last + 1 and not (inner and line.number == inner + 1)
        if is_next or (is_alike and (not starts or line.number <= last + MAX_SKIP)):
            starts.append(index)
            last, inner = line.number, 0
        else:
            inner = line.number
    return starts
