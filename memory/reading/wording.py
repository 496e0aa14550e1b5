"""Reduces a text to the words that matter when it is compared with another."""

import re

from inference.text import HAN
from memory.reading.patterns import any_of, phrases

NOT = "¬"
Words = tuple[str, ...]

# The "a" of "vitamin A" is no article.
ARTICLE = r"an?(?= \w)(?! is\b)(?<!vitamin a)(?<!type a)(?<!plan a)|the"
EMPHASIS = phrases(
    """do, does, really, very, actually, also, too$, now, currently, any ?more, any longer, any,
    still, please"""
)
EMPHASIS_ZH = r"其实|现在|目前|已经|真的|非常|[的了很也]|(?<=[是有])一?[个名位]"
NEGATION = r"\b(?:not|never|no longer|no)\b|不再|不(?![错但仅管少久]|过(?!敏))|没"
REWRITES = {
    any_of(r"\b(?:can'?t|cannot)\b"): "can not",
    any_of(r"\bwon't\b"): "will not",
    any_of(r"n't\b|(?<=\bdo)nt\b"): " not",
    any_of(r"\b(?:quit|stopped|gave up) smoking"): "not smoke",
    any_of(NEGATION): f" {NOT} ",
    any_of(r"'m\b|'re\b|\b(?:am|are)\b(?<!\d am)|(?<=\bit)'s"): " is",
    any_of(r"'ve\b|\bhas\b"): " have",
    any_of(r"\b(favo|colo)r"): r"\1ur",
    any_of(r"\bnamed\b"): "called",
    any_of(r"^(?:i +have an?|my) (\w+)(?: called|'s name is)\b"): r"my \1 is called",
    any_of(rf"\b(?:{ARTICLE}|{EMPHASIS})\b", EMPHASIS_ZH): " ",
}
# Symbols are words, since "C", "C++" and "-5" all differ. Punctuation is not.
WORD = re.compile(
    rf"[{HAN}]|-?\d+(?:[.:,/-]\d+)*|[^\W\d{HAN}]+(?:'\w+)?|[^\s.,;:!。、'\"“”「」()-]"
)
INFLECTION = re.compile(r"(?<=[a-z]{2}[^su'i])s$")


def words_of(folded: str) -> Words:
    """Order, numbers and tense are kept. Articles, emphasis and a final "s" are not."""
    for pattern, replacement in REWRITES.items():
        folded = pattern.sub(replacement, folded)
    return tuple(INFLECTION.sub("", word) for word in WORD.findall(folded))


def affirmed(words: Words) -> Words:
    return tuple(word for word in words if word != NOT)


def negates(one: Words, other: Words) -> bool:
    """Whether the two differ by a single "not", and by nothing else."""
    shorter, longer = sorted((one, other), key=len)
    return len(longer) == len(shorter) + 1 and any(
        word == NOT and longer[:place] + longer[place + 1 :] == shorter
        for place, word in enumerate(longer)
    )


def contains(whole: Words, part: Words) -> bool:
    return f" {' '.join(part)} " in f" {' '.join(whole)} "
