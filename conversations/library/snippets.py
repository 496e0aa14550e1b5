"""The words around a match, as pieces of plain text."""

from dataclasses import dataclass

from conversations.library.words import Wanted

LENGTH, LEAD = 180, 40
# How far to look for a space, so as not to begin in the middle of a word.
WORD = 15


@dataclass(frozen=True)
class Part:
    text: str
    is_match: bool = False


def snippet_of(content: str, wanted: Wanted) -> list[Part]:
    text = " ".join(content.split())
    first, _end = next(wanted.spans(text), (0, 0))
    start = max(0, first - LEAD)
    if start:
        start = text.find(" ", start, start + WORD) + 1 or start
    end = start + LENGTH
    shown = f"{'…' if start else ''}{text[start:end]}{'…' if end < len(text) else ''}"
    parts, done = [], 0
    for begin, finish in wanted.spans(shown):
        parts += [Part(shown[done:begin]), Part(shown[begin:finish], is_match=True)]
        done = finish
    return [part for part in (*parts, Part(shown[done:])) if part.text]
