"""Finds the pool's own word for a phrase that it does not have, by meaning."""

from functools import lru_cache

import numpy as np

from inference.embeddings import Vector, embed
from inference.text import HAN_CHARACTER
from memory.passages import sentences_of
from memory.terms import keywords_of
from talent import fields
from talent.models import Candidate
from talent.search.table import Table

# The vectors of very short texts are all much alike.
SHORTEST_BYTES = 6
# For a value in another language: its least likeness, and its lead over the next.
TRANSLATION, LEAD = 0.85, 0.05
# For the word that a phrase comes down to, in a sentence already known to be close.
SAME_SUBJECT = 0.7
MAX_VALUES, MAX_SENTENCES = 300, 12
# Libraries translate these.
NAMED_ELSEWHERE = (fields.COUNTRY, fields.CITY, fields.LANGUAGES)


@lru_cache(maxsize=5000)
def vector_of(text: str) -> Vector:
    return embed(text).astype(np.float16)


def likeness(first: str, second: str) -> float:
    return float(vector_of(first) @ vector_of(second))


def is_wordlike(text: str) -> bool:
    return len(text.encode()) >= SHORTEST_BYTES


def translated_value(text: str, table: Table) -> tuple[str, str] | None:
    """A field and a value of it."""
    is_chinese = bool(HAN_CHARACTER.search(text))
    foreign = [
        (len(rows), field, value)
        for field, column in table.choices.items()
        for value, rows in column.items()
        if field not in NAMED_ELSEWHERE and is_wordlike(value)
        if bool(HAN_CHARACTER.search(value)) != is_chinese
    ]
    commonest = sorted(foreign, reverse=True)[:MAX_VALUES] if is_wordlike(text) else []
    ranked = sorted((likeness(value, text), field, value) for _count, field, value in commonest)
    if not ranked:
        return None
    best, field, value = ranked.pop()
    runner_up = ranked[-1][0] if ranked else 0
    return (field, value) if best >= max(TRANSLATION, runner_up + LEAD) else None


def word_for(text: str, number: int) -> str | None:
    """From the free text of the candidate who comes closest to it."""
    prose = Candidate.objects.filter(pk=number).values_list("text", flat=True).first() or ""
    sentence = max(sentences_of(prose)[:MAX_SENTENCES], key=lambda each: likeness(each, text))
    word = max(keywords_of(sentence), key=lambda each: likeness(each, text), default="")
    return word if word and likeness(word, text) >= SAME_SUBJECT else None
