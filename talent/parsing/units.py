"""Cuts folded text into units (words, Chinese characters, signs), and keys phrases by them."""

import re
from collections.abc import Iterator, Sequence

from inference.text import HAN, fold

LETTER = rf"[^\W_{HAN}]"
UNIT = re.compile(
    rf"[{HAN}]|top(?=\d)|(?:(?<!{LETTER})\.(?=[a-z]))?{LETTER}+(?:[.']{LETTER}+)*(?:(?<=[a-z])(?:\+\+|#))?"
    r"|(?<=[\dk万年])\s?[-–—~](?=\s?\W?\d)|[^\s\w\"'“”「」『』*`–—-]"
)
UNKEYED = re.compile(r"(?<=.)\.|'s$|'")
# "CI/CD", "CI CD" and "ci-cd" are one phrase.
JOINERS = re.compile(r"(?<=\w)[/&](?=\w)")
MAX_PHRASE_UNITS = 14


def key_of_units(units: Sequence[str]) -> str:
    """The same whatever the spacing or number: "back end", "Back-end", "backends"."""
    key = JOINERS.sub(
        "", "".join(unit if unit.isalnum() else UNKEYED.sub("", unit) for unit in units)
    )
    return (
        key[:-1] if len(key) > 3 and key.endswith("s") and not key.endswith(("ss", "ones")) else key
    )


def units_of(text: str) -> list[str]:
    return UNIT.findall(fold(text))


def key_of(text: str) -> str:
    return key_of_units(units_of(text))


def phrases_in(table: str) -> list[str]:
    """The word lists are written as text, with a comma between phrases."""
    return [phrase.strip() for phrase in re.split("[,\n]", table) if phrase.strip()]


def keys_in(table: str) -> list[str]:
    return list(map(key_of, phrases_in(table)))


def runs_of(units: Sequence[str], longest: int) -> Iterator[tuple[int, int]]:
    for start in range(len(units)):
        for end in range(start + 1, min(start + longest, len(units)) + 1):
            yield start, end
