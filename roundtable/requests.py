"""Reads a request for a roundtable in a chat message."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from cn2an import cn2an

from inference.clauses import PLEASANTRY, clause_starts
from inference.text import fold
from roundtable.seating.parts import Part

KINDS = {
    "hiring_panel": "hiring panel|招聘小组|招募小组|面试小组",
    "product_review": "product review roundtable|产品评审圆桌",
    "decision_check": "decision check|决策检查",
    "plain": "round[ -]?table(?: discussion| debate)?|圆桌(?:会议|会)?",
}
KIND = "|".join(f"(?P<{name}>{pattern})" for name, pattern in KINDS.items())
NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
COUNT = rf"(?P<count>\d{{1,3}}|{'|'.join(NUMBERS)}|[一两二三四五六七八九十]{{1,3}})"
# Elsewhere, as in "whether 3 rounds of interviews is too many", it belongs to the topic.
ROUNDS = (
    re.compile(
        rf"(?:, ?(?:for |in |共|进行)?| (?:for|in|with) ){COUNT}(?: rounds?| ?轮| ?个?回合)\W*$"
    ),
    re.compile(rf"(?:\b|(?<=[场个])){COUNT}(?:[ -]round | ?轮的?)(?=round|圆桌|hiring|decision)"),
)
ORDER = re.compile(
    rf"(?:\W|{PLEASANTRY}|(?:can|could|would|shall) (?:you|we)|let's|i(?: want|'d like| need) to"
    r"|你?(?:可以|能不能|可不可以|能)|帮我|我们|我[想要])*+"
    r"(?:(?:就|针对|关于)(?P<before>.{1,200}?),?)?"
    r"(?P<verb>(?:start|hold|run|have|open|convene|set up|do|begin|create|organi[sz]e|launch"
    r"|i(?: want|'d like| need)) |(?:召?开[启始]?|举[行办]|发起|进行|组织|来|用)一?[个场次]?)?"
    rf"(?:an? )?(?:new )?(?:关于(?P<within>.{{1,200}}?)的)?(?:{KIND})(?![a-z])"
)
LINK = re.compile(
    r"[\s,、-]*(?:(?:on|about|to discuss|to decide|regarding)\b"
    r"|来?(?:讨论|聊聊?|谈谈?|辩论)(?![了过的])(?:一下)?|主题是|:)[\s:,]*"
)
SEATS = r"\b(?:with|between|among) (?:the |an? )?|让|请|由"
BETWEEN_NAMES = r"(?:\s|,|、|&|\b(?:and|the|an?)\b|和|与|跟|及)*"
POINTS_BACK = re.compile(r"\W*(?:this|that|it|这个?|这件事|这个问题)\W*")
OPENING_LENGTH = 400


@dataclass(frozen=True)
class Request:
    topic: str
    preset: str | None
    role_ids: list[str]
    rounds: int | None


def is_mentioned(text: str) -> bool:
    return bool(re.search(KIND, fold(text[:OPENING_LENGTH])))


def read_request(text: str, parts: Sequence[Part], last_message: str = "") -> Request | None:
    text, rounds = without_rounds(" ".join(text.split()))
    folded = fold(text)
    order = next(
        filter(None, (ORDER.match(folded, start) for start in clause_starts(folded))), None
    )
    if not order:
        return None
    rest, role_ids = without_seats(text[order.end() :], parts)
    link, is_slash = LINK.match(fold(rest)), text.startswith("/")
    early = "before" if order["before"] else "within"
    is_bare = not has_words(rest)
    # Otherwise it only speaks of one: "have a roundtable tomorrow, any tips?"
    if not (
        is_slash
        or (link and ":" in link[0])
        or (order["verb"] and (link or is_bare or order[early]))
    ):
        return None
    topic = text[slice(*order.span(early))] if order[early] else rest[link.end() if link else 0 :]
    if POINTS_BACK.fullmatch(fold(topic)):
        topic = text[: order.start()] or last_message
    topic = topic.strip(" ,，「」“”")
    preset = next(name for name in KINDS if order[name])
    has_topic = has_words(topic)
    return Request(topic * has_topic, None if preset == "plain" else preset, role_ids, rounds)


def has_words(text: str) -> bool:
    return any(map(str.isalnum, text.rstrip("吧吗嗎？? ")))


def without_rounds(text: str) -> tuple[str, int | None]:
    found = next(filter(None, (pattern.search(fold(text)) for pattern in ROUNDS)), None)
    if not found:
        return text, None
    word = found["count"]
    try:
        count = NUMBERS.index(word) + 1 if word in NUMBERS else int(cn2an(word, "smart"))
    except ValueError:
        return text, None
    return text[: found.start()] + text[found.end() :], count


def without_seats(text: str, parts: Sequence[Part]) -> tuple[str, list[str]]:
    """A "with" names seats only if two or more roles follow it."""
    ids = {
        spelling: part.id
        for part in reversed(parts)
        for spelling in (
            part.key,
            part.id.replace("-", " "),
            part.key.replace("sceptic", "skeptic"),
        )
    }
    name = rf"(?<![a-z])(?:{'|'.join(map(re.escape, sorted(ids, key=len, reverse=True)))})(?![a-z])"
    named = re.search(rf"(?:{SEATS})((?:{name}{BETWEEN_NAMES}){{2,}})(?:参加)?", fold(text))
    if not named:
        return text, []
    role_ids = [ids[spelling] for spelling in re.findall(name, named[1])]
    return f"{text[: named.start()]} {text[named.end() :]}", role_ids
