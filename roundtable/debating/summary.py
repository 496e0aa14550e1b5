"""The summary, with every point tied to turns that exist."""

import re
from collections.abc import Iterator, Sequence

from django.utils.translation import gettext as _
from pydantic import BaseModel, ConfigDict

from core.imports import Text
from inference.asking import loosely
from inference.text import fold, terms
from memory.passages import sentences_of
from roundtable.debating.speech import MAX_LENGTH
from roundtable.keywords import tally
from roundtable.models import Stage, Turn

MAX_POINTS, MAX_SOURCES = 8, 3
SECTIONS = ("agreements", "disagreements", "changes", "next_steps")
PROPOSES = re.compile(
    r"\b(?:we (?:should|need to|must|could)|let's|i (?:suggest|propose|recommend)|next step)\b"
    r"|建议|应该|下一步|提议|不妨"
)
STRICT = ConfigDict(json_schema_extra={"additionalProperties": False})


class Point(BaseModel):
    model_config = STRICT

    text: Text
    turns: list[int]


class Summary(BaseModel):
    model_config = STRICT

    overview: Text
    agreements: list[Point]
    disagreements: list[Point]
    changes: list[Point]
    next_steps: list[Point]


def summary_of(answer: str, turns: Sequence[Turn]) -> dict[str, object]:
    """If the model gave no points, they are drawn from the votes and the turns, and it says so."""
    data = loosely(answer)
    given = data if isinstance(data, dict) else {"overview": "" if "{" in answer else answer}
    sections: dict[str, list[Point]] = {}
    for name in SECTIONS:
        made = {point.text for points in sections.values() for point in points}
        sections[name] = [
            each for each in grounded(given.get(name), turns) if each.text not in made
        ]
    is_inferred = not any(sections.values())
    if is_inferred:
        sections = dict(zip(SECTIONS, inferred(turns), strict=True))
    summary = Summary(overview=plain(given.get("overview")), **sections)
    return summary.model_dump() | {"is_inferred": is_inferred}


def plain(text: object) -> str:
    return " ".join(text.replace("**", "").split())[:MAX_LENGTH] if isinstance(text, str) else ""


def grounded(points: object, turns: Sequence[Turn]) -> Iterator[Point]:
    """A point with no true number is tied to the turns that share its words, or else dropped."""
    known = {str(turn.position) for turn in turns}
    for point in (points if isinstance(points, list) else [points])[:MAX_POINTS]:
        given = point if isinstance(point, dict) else {"text": point}
        text = plain(given.get("text"))
        cited = known.intersection(re.findall(r"\d+", str(given.get("turns"))))
        if terms(text) and (sources := sorted(map(int, cited)) or sources_of(text, turns)):
            yield Point(text=text, turns=sources)


def sources_of(text: str, turns: Sequence[Turn]) -> list[int]:
    words = set(terms(text))
    shared = {turn.position: len(words.intersection(terms(turn.content))) for turn in turns}
    enough = max(1, len(words) / 4, max(shared.values(), default=0) / 2)
    best = sorted(shared, key=shared.__getitem__, reverse=True)[:MAX_SOURCES]
    return sorted(position for position in best if shared[position] >= enough)


def inferred(turns: Sequence[Turn]) -> list[list[Point]]:
    seats = sum(turn.stage == Stage.VOTING and bool(turn.seat) for turn in turns)
    agreed: list[Point] = []
    split: list[Point] = []
    for standing in tally(turns):
        if votes := [turn.position for turn in standing.voters]:
            counts = {"keyword": standing.keyword, "votes": len(votes), "seats": seats}
            text = _("“%(keyword)s” mattered to %(votes)s of %(seats)s seats.") % counts
            (agreed if len(votes) > seats / 2 else split).append(Point(text=text, turns=votes))
    argued = [turn for turn in turns if turn.makes_a_point]
    last = {turn.seat_id: turn for turn in argued if turn.stage == Stage.DISCUSSION_AFTER_SWITCH}
    changes = [quoted(turn, "".join(sentences_of(turn.content)[:2])) for turn in last.values()]
    proposals = {
        sentence.strip(): quoted(turn, sentence)
        for turn in reversed(argued)
        for sentence in sentences_of(turn.content)
        if PROPOSES.search(fold(sentence))
    }
    return [agreed[:MAX_POINTS], split[:MAX_POINTS], changes, list(proposals.values())[:5]]


def quoted(turn: Turn, words: str) -> Point:
    return Point(text=f"{turn.byline}: {plain(words)}", turns=[turn.position])
