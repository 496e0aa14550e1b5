"""The words by which a passage is found, and the keywords that link memories into a network."""

import re
import zlib
from collections.abc import Iterable, Iterator

import numpy as np
from numpy.typing import NDArray

from inference.text import HAN_RUN_OR_WORD, MAX_TERM_LENGTH, STOP_WORDS, fold, stem

Codes = NDArray[np.uint32]

CODE = np.dtype("<u4")
MAX_KEYWORDS = 12
# So many memories hold these that they would link everything to everything.
LINKS_NOTHING = frozenset(
    map(
        stem,
        """actually after always anymore ask before best call currently day dislike don't during
        each enjoy every favorite favourite get go going good got hate keep know like live long lot
        love make mine most move much myself name need never new now often old one only other out
        over own prefer really since some still take thing think time up use user usually want
        way well while work year
        喜欢 喜爱 偏好 讨厌 最爱 住在 搬到 工作 名字 每天 每周 通常 经常 常常 现在 目前 已经 觉得
        知道 需要 希望 使用 用户 东西 时候 事情 问题 没有 不能 不会 可以 叫做 不吃 帮忙 请问
        """.split(),  # noqa: SIM905
    )
)
# Jieba's tags for nouns, names, verbs, idioms and abbreviations.
CONTENT_TAG = re.compile("[nvijl]")


def keywords_of(text: str) -> list[str]:
    """In lower case, but in the script that they were written in."""
    found: dict[str, str] = {}
    for word in words_of(text):
        if (key := key_of(word)) not in LINKS_NOTHING:
            found.setdefault(key, word.lower())
    return list(found.values())[:MAX_KEYWORDS]


def words_of(text: str) -> Iterator[str]:
    for match in HAN_RUN_OR_WORD.finditer(fold(text)):
        han, word = match.groups()
        if han:
            yield from nouns_and_verbs(han, text[match.start() : match.end()])
        elif is_content_word(bare := word.partition("'")[0]) and not word.endswith("n't"):
            yield bare


def is_content_word(word: str) -> bool:
    return word not in STOP_WORDS and 1 < len(word) <= MAX_TERM_LENGTH and not word.isdigit()


def nouns_and_verbs(folded: str, written: str) -> Iterator[str]:
    import rjieba  # Its dictionary takes 40 MB, which English does not need.

    start = 0
    # "狗叫小白" names the dog, where the dictionary would have it bark.
    for word, tag in rjieba.tag(folded.replace("叫", " ")):
        if CONTENT_TAG.match(tag) and (len(word) > 1 or tag == "n"):
            yield written[start : start + len(word)]
        start += len(word)


def key_of(keyword: str) -> str:
    """The same for "dog" and "dogs", and for both scripts."""
    return stem(fold(keyword))


def code_terms(terms: Iterable[str]) -> Codes:
    """Terms get even codes and keywords odd ones, so that one array holds both."""
    return np.array([zlib.crc32(term.encode()) & ~1 for term in terms], CODE)


def code_keywords(keywords: Iterable[str]) -> Codes:
    return code_terms(map(key_of, keywords)) | np.uint32(1)


def are_keywords(codes: Codes) -> NDArray[np.bool_]:
    return (codes & 1).astype(bool)


def holders(held: Codes, ends: NDArray[np.intp], wanted: Codes) -> list[NDArray[np.intp]]:
    """For each wanted code, the rows that hold it. `held` has every row's, up to its end."""
    # Looking up two bytes of each code is many times quicker than `np.isin`.
    sieve = np.zeros(2**16, bool)
    sieve[wanted & 0xFFFF] = True
    places = np.flatnonzero(sieve.take(held.view("<u2")[::2]))
    found, rows = held[places], ends.searchsorted(places, "right")
    return [rows[found == code] for code in wanted]
