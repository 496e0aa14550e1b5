"""Turns readable word lists into regular expressions."""

import re
from typing import Any, cast


def words(listed: str) -> str:
    """A pattern for any one of these, which are separated by spaces."""
    return longest_first(listed.split())


def phrases(listed: str) -> str:
    """A pattern for any one of these, which are separated by commas."""
    return longest_first([" ".join(phrase.split()) for phrase in re.split(r",\s", listed)])


def longest_first(choices: list[str]) -> str:
    return f"(?:{'|'.join(sorted(choices, key=len, reverse=True))})"


class LazyPattern:
    """Compiling them all would add most of a second to the start of every process."""

    def __init__(self, pattern: str) -> None:
        self.pattern = pattern

    def __getattr__(self, name: str) -> Any:
        # ASCII mode puts a word boundary between Latin letters and the Chinese that touches them.
        setattr(self, name, value := getattr(re.compile(self.pattern, re.ASCII), name))
        return value


def any_of(*patterns: str) -> re.Pattern[str]:
    return cast("re.Pattern[str]", LazyPattern("|".join(f"(?:{each})" for each in patterns)))
