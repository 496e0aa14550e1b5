"""Text in English and both Chinese scripts: folding it, and finding its search terms."""

import re
import unicodedata
from functools import cache, lru_cache
from itertools import pairwise

from opencc import OpenCC
from Stemmer import Stemmer

HAN = "\u3400-\u4dbf\u4e00-\u9fff\U00020000-\U0002a6df"
HAN_CHARACTER = re.compile(f"[{HAN}]")
HAN_RUN_OR_WORD = re.compile(rf"([{HAN}]+)|([^\W_{HAN}]+(?:'[a-z]+|[+#]+)?)")
MAX_TERM_LENGTH = 64

STOP_WORDS = frozenset(
    """a about again all also am an and any are as at be been but by can could did do does for
    from had has have he her here him his how i if in into is it its just me more my no not of on
    or our please she should so some tell than that the their them then there these they this
    those to too us very was we were what when where which who why will with would you your
    """.split()  # noqa: SIM905
)
HAN_FUNCTION_WORDS = re.compile(
    "什么|怎么|哪里|哪个|一下|一个|这个|那个|可以|请问|[我你您他她它]们?|[的了是在吗呢吧啊呀请很也都]"
)


@cache
def converter(direction: str) -> OpenCC:
    return OpenCC(direction)


def simplify(text: str) -> str:
    return converter("t2s").convert(text) if HAN_CHARACTER.search(text) else text


class FoldingTable(dict[int, str]):
    def __missing__(self, code: int) -> str:
        folded = simplify(unicodedata.normalize("NFKC", chr(code)).lower())
        self[code] = folded if len(folded) == 1 else chr(code)
        return self[code]


# The Chinese pairs differ by region or by sense, so OpenCC leaves them alone out of context.
FOLDING = FoldingTable(str.maketrans({"’": "'", "‘": "'", "著": "着", "妳": "你", "甚": "什"}))


def fold(text: str) -> str:
    """Ignore case, width and Chinese script. Every character keeps its position."""
    return text.translate(FOLDING)


def fold_name(text: str) -> str:
    return " ".join(fold(text).split())


def in_both_scripts(text: str) -> set[str]:
    return {text, simplify(text), converter("s2tw").convert(text)}


def terms(text: str) -> list[str]:
    """Stemmed words, and pairs of characters for Chinese, which has no spaces to split on."""
    found: list[str] = []
    for han, word in HAN_RUN_OR_WORD.findall(fold(text)):
        if word.partition("'")[0] not in STOP_WORDS and 0 < len(word) <= MAX_TERM_LENGTH:
            found.append(stem(word))
        for run in HAN_FUNCTION_WORDS.split(han):
            found += [run] if len(run) == 1 else map("".join, pairwise(run))
    return list(dict.fromkeys(found))


@lru_cache(maxsize=20_000)
def stem(word: str) -> str:
    return Stemmer("english", 0).stemWord(word)  # A stemmer cannot be shared between threads.


def is_chinese(text: str) -> bool:
    return len(HAN_CHARACTER.findall(text)) > len(text.split())


def language_of(text: str, *, fallback: str) -> str:
    """Which of our languages this is written in; `fallback` settles what the text cannot."""
    han = "".join(HAN_CHARACTER.findall(text[:500]))
    words = re.findall("[A-Za-z]+", text[:500])
    if len(han) <= len(words):
        return "en" if words else fallback
    if simplify(han) != han:
        return "zh-hant"
    if converter("s2tw").convert(han) != han:
        return "zh-hans"
    return fallback if fallback.startswith("zh") else "zh-hant"
