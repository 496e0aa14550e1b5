"""Keeps a seat to its own lines, and to their length."""

import re
from collections.abc import Sequence

from inference.text import HAN, fold, is_chinese
from memory.passages import sentences_of
from roundtable.models import Seat

MAX_LENGTH = 6000
INTRODUCTION_LENGTH = 100
USER = ("the user", "user", "moderator", "用户", "使用者", "主持人")
WORD_OR_CHARACTER = re.compile(rf"[^\s{HAN}]+|[{HAN}]")


def own_words(text: str, speaker: Seat, seats: Sequence[Seat]) -> str:
    """Models write a script, with "Name:" before each part, if they are let."""
    own = {fold(name) for name in (speaker.name, speaker.role["name"])}
    names = own | {fold(name) for seat in seats for name in (seat.name, seat.role["name"])}
    # "User:" is a part only at the start of a line, since it may also head a point.
    name = "|".join(
        [
            *map(re.escape, sorted(names, key=len, reverse=True)),
            *(rf"(?<!\S )(?<!。){each}" for each in USER),
        ]
    )
    label = re.compile(
        rf"(?:^|(?<=[.!?] )|(?<=[。!?]))[ \t>*_-]{{0,6}}(?:\[\d+\] ?)?[*_]{{0,2}}"
        rf"(?:({name}) ?(?:\([^()\n]{{0,90}}\))?[*_]{{0,2}} ?:[*_]{{0,2}}|[【\[]({name})[】\]]:?)"
        rf"|^(?:#+ |\*\*)({name})\**$",
        re.MULTILINE,
    )
    kept, start, is_own = [], 0, True
    for found in label.finditer(fold(text)):
        kept.append(text[start : found.start()] if is_own else "")
        start, is_own = found.end(), not own.isdisjoint(found.groups())
    parts = map(str.strip, [*kept, text[start:] if is_own else ""])
    return "\n\n".join(filter(None, parts))


def whole_sentences(text: str) -> str:
    """Without the last, which was cut short, unless it is the only one."""
    return "".join(sentences_of(f"{text} ")[:-1]).strip() or text


def as_introduction(text: str) -> str:
    """At most 100 words or, in Chinese, 100 characters."""
    ends = (
        range(1, len(text) + 1)
        if is_chinese(text)
        else [unit.end() for unit in WORD_OR_CHARACTER.finditer(text)]
    )
    if len(ends) <= INTRODUCTION_LENGTH:
        return text
    return whole_sentences(text[: ends[INTRODUCTION_LENGTH - 1]])
