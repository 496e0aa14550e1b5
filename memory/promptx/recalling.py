"""What PromptX can add to a turn.

It cannot delete, so our store is the authority on all that we sent it or know about ourselves.
"""

from collections.abc import Iterable
from hashlib import md5

from core.db import in_thread
from core.errors import RoleCallError
from inference.text import terms
from memory.mentions import MOST, Fact
from memory.models import Delivery, Memory, PromptXLink, Retraction
from memory.promptx import client, health
from memory.reading.claims import subjects_of
from memory.remembering import digest

# PromptX returns up to this many, and ours may fill most of the places.
MAX_CANDIDATES = 50
MAX_LINES = 6


async def recall(assistant_id: str, message: str) -> list[str]:
    """The best first, and none if the server fails."""
    link, cues = await in_thread(question_for, assistant_id, message)
    if not (link and cues):
        return []
    try:
        lines = await client.recall(link, cues)
    except RoleCallError as error:
        await in_thread(health.note_failure, link, error)
        return []
    return await in_thread(news_among, assistant_id, lines[:MAX_CANDIDATES]) if lines else []


def question_for(assistant_id: str, message: str) -> tuple[PromptXLink | None, list[str]]:
    link = PromptXLink.objects.filter(assistant=assistant_id, is_up=True).first()
    return link, client.cues_in(message)


def news_among(assistant_id: str, lines: list[str]) -> list[str]:
    for sift in (not_sent, not_known, not_retracted):
        lines = lines and sift(assistant_id, lines)
    return lines[:MAX_LINES]


def not_sent(assistant_id: str, lines: list[str]) -> list[str]:
    by_digest = {md5(line.encode(), usedforsecurity=False).hexdigest(): line for line in lines}
    deliveries = Delivery.objects.filter(assistant=assistant_id, digest__in=by_digest)
    sent = set(deliveries.values_list("digest", flat=True))
    return [line for hashed, line in by_digest.items() if hashed not in sent]


def not_known(assistant_id: str, lines: list[str]) -> list[str]:
    """Leave out what could repeat or contradict a memory of ours, in force or not."""
    subjects = {line: digests(assistant_id, subjects_of(line)) for line in lines}
    alike = Memory.objects.filter(assistant=assistant_id, subjects__overlap=union(subjects))
    known = {subject for held in alike.values_list("subjects", flat=True) for subject in held}
    return [line for line in lines if known.isdisjoint(subjects[line])]


def not_retracted(assistant_id: str, lines: list[str]) -> list[str]:
    words = {line: digests(assistant_id, terms(line)) for line in lines}
    retractions = Retraction.objects.filter(
        assistant=assistant_id, particulars__overlap=union(words)
    )
    facts = list(retractions.values_list("particulars", flat=True))
    return [
        line
        for line in lines
        if all(len(words[line].intersection(fact)) < MOST * len(fact) for fact in facts)
    ]


def retract(assistant_id: str, fact: Fact) -> None:
    if PromptXLink.objects.filter(assistant=assistant_id).exists():
        particulars = sorted(digests(assistant_id, fact.particulars))
        Retraction.objects.create(assistant_id=assistant_id, particulars=particulars)


def digests(assistant_id: str, texts: Iterable[str]) -> set[int]:
    return {digest(assistant_id, text) for text in texts}


def union(by_line: dict[str, set[int]]) -> list[int]:
    return list(set().union(*by_line.values()))
