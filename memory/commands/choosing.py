"""Reads the answer to "which of these shall I forget?"."""

import re
from dataclasses import dataclass

from inference.text import fold
from memory.reading.patterns import any_of

LONGEST_ANSWER = 60
ORDINALS = ["first|one|一", "second|two|二", "third|three|三", "fourth|four|四", "fifth|five|五"]
WORD = any_of(
    r"(?P<no>\b(?:no|nope|nah|n|none|neither|cancel|never ?mind|don'?t|do not|keep|leave)\b"
    r"|都?不[要用是对了]?|算了|取消|保留|留着|别)",
    r"(?P<all>\b(?:both|all|everything)\b|[两二三四五]个都|全部|全|都)",
    r"(?P<yes>\b(?:yes|yeah|yep|yup|y|sure|ok|okay|correct|right|go ahead|do it|please do)\b"
    r"|没错|确定|可以|[对是好嗯要])",
    r"\b(?:that|this) one\b",
    rf"(?P<number>\d+)(?:st|nd|rd|th)?|\b(?P<word>{'|'.join(ORDINALS)})(?: one)?\b",
    r"第?(?P<character>[一二三四五])",
    r"\b(?:please|thanks|thank you|forget|delete|the|of|them|it|that|and|number|just|only)\b",
    r"忘[记掉了]|删[除掉]?|谢谢|[请第个条项和跟的啊吧了它]|[\s,.!#&。、]",
)


@dataclass(frozen=True)
class Choice:
    numbers: frozenset[int] = frozenset()
    is_all: bool = False
    is_refusal: bool = False


def parse(text: str) -> Choice | None:
    """None if the message says anything else. A bare "yes" is a choice with nothing set."""
    folded = fold(text)
    if len(folded) > LONGEST_ANSWER or WORD.sub("", folded):
        return None
    words = [found for found in WORD.finditer(folded) if found.lastgroup]
    kinds = {found.lastgroup for found in words}
    numbers = frozenset(
        number_of(found) for found in words if found.lastgroup not in ("no", "all", "yes")
    )
    if "no" in kinds:
        # "No, 2" and "keep 2" say opposite things of 2, so neither is a number on the list.
        return Choice(frozenset({0})) if numbers else Choice(is_refusal=True)
    if not kinds and not re.search("forget|delete|忘|删|one", folded):
        return None
    return Choice(numbers, is_all="all" in kinds and not numbers)


def number_of(found: re.Match[str]) -> int:
    word = found["word"] or found["character"]
    places = (place for place, names in enumerate(ORDINALS, 1) if word in names.split("|"))
    return next(places, 0) or int(found["number"])
