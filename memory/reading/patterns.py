"""Turns readable word lists into regular expressions."""

import re


def words(listed: str) -> str:
    """A pattern for any one of these, which are separated by spaces."""
    return longest_first(listed.split())


def phrases(listed: str) -> str:
    """A pattern for any one of these, which are separated by commas."""
    return longest_first([" ".join(phrase.split()) for phrase in re.split(r",\s", listed)])


def longest_first(choices: list[str]) -> str:
    return f"(?:{'|'.join(sorted(choices, key=len, reverse=True))})"


def any_of(*patterns: str) -> re.Pattern[str]:
    """ASCII mode puts a word boundary between Latin letters and the Chinese that touches them."""
    return re.compile("|".join(f"(?:{pattern})" for pattern in patterns), re.ASCII)
