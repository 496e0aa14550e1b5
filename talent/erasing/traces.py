"""Finds people's names and contact details in what others wrote."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Any

from inference.text import HAN, HAN_CHARACTER, fold
from talent.models import Candidate

MARK = "[…]"
MIN_PHONE_DIGITS = 6
# What comes before these depends on where the number is dialled from.
LOCAL_DIGITS = 8
DIAL_GAP = r"[\s().-]{0,2}"

HAN_RUN = re.compile(f"[{HAN}]+")
WORD = re.compile(rf"[^\W_{HAN}]+")
# Chinese has no spaces, so a Chinese character ends a Latin word.
START, END = rf"(?<![^\W_{HAN}])", rf"(?![^\W_{HAN}])"
GAP = r"[\s,.'·\\-]*"
ACCENTED = re.compile("[\u00c0-\u024f\u1e00-\u1eff]")
TITLE = re.compile("先生|小姐|女士|同学|老师|经理")
# The keys of a search's criteria that hold the user's own words.
TYPED = ("phrase", "words")


class Traces:
    def __init__(
        self, people: Sequence[Candidate], *, is_whole_pool: bool = False, is_prose: bool = False
    ) -> None:
        """In prose, unlike a query, half a name has its capital: "will" is not "Will"."""
        self.people, self.is_whole_pool, self.is_prose = people, is_whole_pool, is_prose
        self.anywhere = either(pattern for person in people for pattern in identifiers_of(person))
        self.short_names = {person.number: list(short_names_of(person)) for person in people}

    def are_among(self, numbers: Collection[int]) -> bool:
        return bool(numbers if self.is_whole_pool else self.short_names.keys() & numbers)

    def are_linked_in(self, line: str) -> bool:
        return "cand_" in line if self.is_whole_pool else any(p.id in line for p in self.people)

    def without(self, value: Any, about: Iterable[int] = ()) -> Any:
        """A text, or JSON, with each trace replaced.

        Half a name could be anyone's, so it counts only in words known to be `about` them.
        """
        if isinstance(value, dict):
            return {key: self.without(each, about) for key, each in value.items()}
        if isinstance(value, list):
            return [self.without(each, about) for each in value]
        if not isinstance(value, str):
            return value
        halves = [half for number in about for half in self.short_names.get(number, [])]
        return marked(either(halves), marked(self.anywhere, value), self.is_prose)

    def without_words(self, value: Any) -> Any:
        """A search's steps, of which the rest must stay as it is to be read again."""
        if isinstance(value, list):
            return list(map(self.without_words, value))
        if not isinstance(value, dict):
            return value
        return {
            key: self.without(each) if key in TYPED else self.without_words(each)
            for key, each in value.items()
        }


def either(patterns: Iterable[str]) -> re.Pattern[str]:
    return re.compile("|".join(sorted(patterns, key=len, reverse=True)) or "(?!)")


def marked(pattern: re.Pattern[str], text: str, is_prose: bool = False) -> str:
    """Folding keeps every character's place, so one pattern serves all cases and scripts."""
    for match in reversed(list(pattern.finditer(plain(text)))):
        found = text[match.start() : match.end()]
        is_word = found.islower() or (len(found) == 1 and not TITLE.match(plain(text), match.end()))
        if not (is_prose and is_word):
            text = text[: match.start()] + MARK + text[match.end() :]
    return text


def plain(text: str) -> str:
    """Folded, and without the accents that people leave off names."""
    return ACCENTED.sub(lambda letter: unicodedata.normalize("NFD", letter[0])[0], fold(text))


def identifiers_of(person: Candidate) -> Iterator[str]:
    name = plain(person.name)
    if han := HAN_CHARACTER.findall(name):
        yield GAP.join(han)
    if words := WORD.findall(name):
        # As it is, surname first or last, and without middle names.
        orders = [words, words[-1:] + words[:-1], words[1:] + words[:1], words[:1] + words[1:][-1:]]
        yield from (START + GAP.join(order) + END for order in orders)
    yield from (START + re.escape(plain(each)) + END for each in (person.email, person.url) if each)
    digits = re.findall(r"\d", fold(person.phone))
    if len(digits) >= MIN_PHONE_DIGITS:
        yield rf"[+(]?(?:\d{DIAL_GAP}){{0,7}}" + DIAL_GAP.join(digits[-LOCAL_DIGITS:])


def short_names_of(person: Candidate) -> Iterator[str]:
    name = plain(person.name)
    yield from (START + word + END for word in WORD.findall(name) if len(word) > 1)
    for run in HAN_RUN.findall(name):
        # A Chinese surname has one character, or two in a name of four.
        surname = 2 if len(run) == 4 else 1
        yield from filter(None, (run[:surname], run[surname:]))
