"""One spelling for each word: contractions opened, slips mended, numbers as digits."""

import re
from collections.abc import Iterator

from inference.text import HAN

WORD = re.compile(rf"[{HAN}]+|[^\W_{HAN}]+(?:'[a-z]+)?")
CONTRACTIONS = {
    "what's": "what is",
    "where's": "where is",
    "how's": "how is",
    "that's": "that is",
    "it's": "it is",
    "everything's": "everything is",
    "i'm": "i am",
    "i've": "i have",
    "we've": "we have",
    "let's": "let us",
    "don't": "do not",
    "didn't": "did not",
    "can't": "can not",
}
SHORTHAND = {
    "we're": "we are",
    "i'll": "i will",
    "cannot": "can not",
    "wat": "what",
    "wut": "what",
    "wats": "what is",
    "nxt": "next",
    "stp": "step",
    "hlp": "help",
    "prev": "previous",
    "teh": "the",
    "u": "you",
    "r": "are",
}
KEY_WORDS = (
    "what whats which should next step steps current previous need needed tools equipment "
    "materials done finished complete completed progress status remaining many help repeat "
    "explain please thanks"
)
CARDINALS = (
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen twenty"
)
ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
HAN_DIGITS = ["", *"一二三四五六七八九"]


def slips(word: str) -> Iterator[str]:
    """Only slips that seldom make another word: "stop" and "steep" must not become "step"."""
    for at in range(1, len(word) - 1):
        yield word[:at] + word[at + 1] + word[at] + word[at + 2 :]
        if len(word) > 4:
            yield word[:at] + word[at + 1 :]
            yield word[:at] + word[at] + word[at:]


def in_han(number: int) -> str:
    tens, units = divmod(number, 10)
    return (HAN_DIGITS[tens] if tens > 1 else "") + ("十" if tens else "") + HAN_DIGITS[units]


OPENED = CONTRACTIONS | {short.replace("'", ""): full for short, full in CONTRACTIONS.items()}
SPELLINGS = {
    **{slip: OPENED.get(word, word) for word in KEY_WORDS.split() for slip in slips(word)},
    **{word: word for word in KEY_WORDS.split()},
    **OPENED,
    **SHORTHAND,
}
NUMBERS = {
    **{word: number for number, word in enumerate(CARDINALS.split(), 1)},
    **{word: number for number, word in enumerate(ORDINALS.split(), 1)},
    **{in_han(number): number for number in range(1, 100)},
    "两": 2,
}
NUMBER = rf"\d{{1,4}}|{CARDINALS.replace(' ', '|')}|[一二两三四五六七八九十]{{1,3}}"
ORDINAL = rf"\d{{1,4}}(?:st|nd|rd|th)|{ORDINALS.replace(' ', '|')}"


def respell(folded: str) -> str:
    """The words alone, with single spaces between them."""
    return " ".join(SPELLINGS.get(word, word) for word in WORD.findall(folded))


def number_from(written: str) -> int:
    """0 for Chinese numerals that make no number."""
    digits = written.rstrip("stndrh")
    return int(digits) if digits.isdecimal() else NUMBERS.get(written, 0)
