"""Which guide a chat message asks for."""

import re
from functools import lru_cache

import numpy as np

from core.models import User
from guides.access import guides_of
from guides.models import Guide
from guides.tracking.matching import VAGUE, meaning_of
from inference.embeddings import Vector
from inference.text import fold, terms

ASKS_FOR_GUIDANCE = re.compile(
    r"\b(?:(?:guide|walk|talk) (?:me|us)(?: through)?|(?:take|lead) (?:me|us) through"
    r"|step[ -]by[ -]step|guide)\b|带着?我|引导我?|指导我?|一步一?步|逐步|手把手|指南"
)
# These are also said of much that no guide covers.
ASKS_HOW = re.compile(
    r"\b(?:(?:show|teach) me(?: how)?|start|begin|help me|how (?:do i|to))\b|教我|开始|怎么办?|如何"
)
ASKS_FOR_LIST = re.compile(
    r"\b(?:(?:what|which|any|list|show)\b[\w' ]{0,25}|^)\bguides\b"
    r"|(?:哪些|什么|列出|所有).{0,4}指南|指南列表"
)
MAX_REQUEST_LENGTH = 200
# Of the likeness in meaning, plus this much of the share of the request's words that a guide has.
ENOUGH, WORDS = 0.75, 0.4


def offered_to(user: User, language: str) -> list[Guide]:
    return list(guides_of(user).filter(language__in=["", language]).defer("steps"))


def has(cue: re.Pattern[str], text: str) -> bool:
    return len(text) <= MAX_REQUEST_LENGTH and bool(cue.search(fold(text)))


def named_in(text: str, guides: list[Guide], *, exactly: bool) -> Guide | None:
    """`exactly` wants each of the request's words in the guide's name or description."""
    subject = ASKS_HOW.sub(" ", ASKS_FOR_GUIDANCE.sub(" ", fold(text[:MAX_REQUEST_LENGTH])))
    if not (guides and (words := set(terms(subject)) - VAGUE)):
        return None
    vector = meaning_of(subject)

    def fit(guide: Guide) -> float:
        known, meanings = summary_of(guide.name, guide.description)
        share = len(words & known) / len(words)
        return 0 if exactly and share < 1 else float((meanings @ vector).max()) + WORDS * share

    best = max(guides, key=fit)
    return best if fit(best) >= ENOUGH else None


@lru_cache(maxsize=5000)
def summary_of(name: str, description: str) -> tuple[set[str], Vector]:
    whole = f"{name}. {description}"
    return set(terms(whole)), np.array([meaning_of(fold(name)), meaning_of(whole)])
