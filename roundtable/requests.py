"""Reads a request for a roundtable in a chat message."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from cn2an import cn2an

from inference.text import fold
from roundtable.seating.parts import Part

KINDS = {
    "hiring_panel": "hiring panel|招聘小组|招募小组|面试小组",
    "product_review": "product review roundtable|产品评审圆桌",
    "decision_check": "decision check|决策检查",
    "plain": "round[ -]?table(?: discussion| debate)?|圆桌(?:会议|讨论|会)?",
}
KIND = "|".join(f"(?P<{name}>{pattern})" for name, pattern in KINDS.items())
ROUNDS = re.compile(
    r"(?:,? ?(?:for|in|with|of|over) )?\b(\d{1,3}|one|two|three|four|five)[ -]rounds?\b"
    r"|(\d{1,3}|[一两二三四五六七八九十]{1,3}) ?(?:轮|个?回合)"
)
NUMBERS = ("one", "two", "three", "four", "five")
ORDER = re.compile(
    r"(?:(?:please|ok|hey|now|can (?:you|we)|could (?:you|we)|let's"
    r"|i(?: want|'d like| need)(?: to)?)\W+){0,3}"
    r"(?P<verb>(?:start|hold|run|have|open|convene|set up|do|begin) )?(?P<article>an? )?(?:new )?/?"
    r"(?:请|麻烦|帮我|我们|我[想要]|来){0,3}(?P<chinese_verb>(?:召?开[启始]?|举[行办]|发起|进行|组织|来)一?[个场次]?)?"
    rf"(?:{KIND})(?![a-z])"
)
# In Chinese the topic can come first.
TOPIC_FIRST = re.compile(
    r"(?:请|帮我|我们){0,2}(?:就|针对|关于)(?P<topic>.+?),?(?=召?开|举[行办]|发起|进行)"
)
SEATS = re.compile(r"\b(?:with|between|among) (?:the )?|让|请|由")
LINK = re.compile(
    r"(?:\W*(?:(?:on|about|to discuss|to decide|over|for|regarding)\b"
    r"|来?讨论一?下?|主题是|关于))?[\s,:;、-]*"
)
BETWEEN_NAMES = r"(?:\s|,|、|&|\b(?:and|the|an?)\b|和|与|跟|及)*"
OPENING_LENGTH = 300


@dataclass(frozen=True)
class Request:
    topic: str
    preset: str | None
    role_ids: list[str]
    rounds: int | None


def is_mentioned(text: str) -> bool:
    return bool(re.search(KIND, fold(text[:OPENING_LENGTH])))


def read_request(text: str, parts: Sequence[Part]) -> Request | None:
    count = ROUNDS.search(fold(text))
    if count and (count.start() < 60 or count.end() > len(text) - 2):
        text, rounds = text[: count.start()] + text[count.end() :], number_of(count)
    else:
        rounds = None
    text = " ".join(text.split())
    lead = TOPIC_FIRST.match(fold(text))
    order = ORDER.match(fold(text), lead.end() if lead else 0)
    if not order:
        return None
    rest, role_ids = without_seats(text[order.end() :], parts)
    link = LINK.match(fold(rest))
    is_meant = (
        order["verb"] or order["chinese_verb"] or text.startswith("/") or (link and link[0].strip())
    )
    if not is_meant:
        return None
    topic = text[slice(*lead.span("topic"))] if lead else rest[link.end() if link else 0 :]
    preset = next(name for name in KINDS if order[name])
    topic = topic.strip(" ,，「」“”")
    has_topic = any(map(str.isalnum, topic))
    return Request(
        topic if has_topic else "", None if preset == "plain" else preset, role_ids, rounds
    )


def number_of(count: re.Match[str]) -> int:
    word = count[1] or count[2]
    if word in NUMBERS:
        return NUMBERS.index(word) + 1
    try:
        return int(cn2an(word, "smart"))
    except ValueError:
        return 0


def without_seats(text: str, parts: Sequence[Part]) -> tuple[str, list[str]]:
    """ "With" names seats only if nothing but two or more roles follows it."""
    ids = {
        key: part.id for part in reversed(parts) for key in (part.key, part.id.replace("-", " "))
    }
    name = "|".join(map(re.escape, sorted(ids, key=len, reverse=True)))
    whole_name = f"(?<![a-z])(?:{name})(?![a-z])"
    named = re.search(
        rf"(?:{SEATS.pattern})((?:{whole_name}{BETWEEN_NAMES}){{2,}})(?:参加)?", fold(text)
    )
    if not named:
        return text, []
    return f"{text[: named.start()]} {text[named.end() :]}", [
        ids[key] for key in re.findall(whole_name, named[1])
    ]
