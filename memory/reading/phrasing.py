"""Divides a predicate into runs of the words that carry its meaning."""

import re
from collections.abc import Iterator
from itertools import groupby

from inference.text import HAN, HAN_CHARACTER
from memory.reading.patterns import any_of, words

Phrase = tuple[str, ...]

BREAK = ","
# The "a" of "vitamin A" is no article.
LETTER_A = any_of(r"(?:(?<=vitamin)|(?<=type)|(?<=plan)) a\b")
TOKEN = re.compile(rf"[{HAN}]+|[^\W{HAN}]+(?:[.@'][^\W{HAN}]+)*[+#]*|[^\s-]")
IS_BREAK = any_of(
    words(
        """the my our of to in on at for with as every each am is are has have got it called named
        [我们的是在到把叫于会个只台辆位名条间部]+ an? [!-/:-?。、]"""
    )
)


def phrases_in(folded: str) -> Iterator[Phrase]:
    for is_break, run in groupby(words_in(folded), lambda word: bool(IS_BREAK.fullmatch(word))):
        if not is_break:
            yield tuple(run)


def words_in(folded: str) -> Iterator[str]:
    for token in TOKEN.findall(LETTER_A.sub("_a", folded)):
        if HAN_CHARACTER.match(token):
            yield from chinese_words_in(token)
        else:
            yield token


def chinese_words_in(run: str) -> Iterator[str]:
    import rjieba  # Its dictionary takes 40 MB, which English does not need.

    for word, tag in rjieba.tag(run):
        # A verb does what a preposition does in English: 骑车上班 is "cycle to work".
        if tag == "v":
            yield BREAK
        yield word
