import re
from dataclasses import dataclass
from functools import cache
from typing import Self

import numpy as np
from django.utils import timezone

from inference import embeddings
from inference.embeddings import Vector
from inference.text import fold, terms
from memory.periods import Period, periods_in
from memory.recall.bridges import Kind, kinds_needed
from memory.recall.subject import ASKS_OF_SELF, has_subject

# Of a long message, only the ends are searched for.
MAX_LENGTH = 2000
SMALL_TALK = ("hello", "thanks", "ok", "yes", "I see", "go on", "你好", "谢谢", "好的")
ASKS_WHEN = re.compile(
    r"\b(?:when|how long|(?:what|which) (?:day|month|year))\b|什么时候|哪[天年]|多久"
)
LOOKS_BACK = re.compile(
    r"\b(?:did|have|were|was) (?:i|we|you)\b|\bwhat happened\b"
    r"|\b(?:i|we|you) (?:said|told|talked|asked|discussed|mentioned|recommended|suggested)\b"
    r"|(?:聊|谈|讨论|说|讲|问|提到?|做|推荐|建议|发生)[了过]|聊什么|聊的"
)
# "Tell me" and "帮我" do not make a request personal.
PERSONAL = re.compile(
    r"\b(?:i|my|mine|myself|we|our|for (?:me|us)|recommend\w*|suggest\w*)\b"
    r"|(?<![帮给诉])我|推荐|建议"
)


@cache
def small_talk_direction() -> Vector:
    total = np.sum([embeddings.embed(phrase) for phrase in SMALL_TALK], axis=0)
    return total / np.linalg.norm(total)


@dataclass(frozen=True)
class Query:
    text: str
    views: Vector
    vector: Vector
    terms: tuple[str, ...]
    periods: list[Period]
    asks_when: bool
    # It asks about what was said or done, so its periods say where to look.
    looks_back: bool
    has_subject: bool
    asks_of_self: bool
    # Its answer depends on who is asking.
    is_personal: bool
    needs: frozenset[Kind]

    @classmethod
    def of(cls, text: str) -> Self:
        """All short remarks lie close together, so what they share is taken out of the vector."""
        views, shared = embeddings.views_of(text), small_talk_direction()
        folded = fold(embeddings.ends(text, MAX_LENGTH))
        vector = views[0] - (views[0] @ shared) * shared
        return cls(
            text,
            views,
            vector,
            terms=tuple(terms(folded)),
            periods=periods_in(folded, timezone.localtime()),
            asks_when=bool(ASKS_WHEN.search(folded)),
            looks_back=bool(LOOKS_BACK.search(folded)),
            has_subject=has_subject(folded),
            asks_of_self=bool(ASKS_OF_SELF.search(folded)),
            is_personal=bool(PERSONAL.search(folded)),
            needs=kinds_needed(folded, vector),
        )
