"""Finds the memories that "forget…" means."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import Q

from inference.text import HAN_CHARACTER, terms
from memory.access import hidden_roles
from memory.mentions import Fact
from memory.models import Memory, Passage
from memory.reading.claims import Relation, compare, particulars_of, subjects_of
from memory.recall.query import Query
from memory.recall.search import Search
from memory.remembering import digest
from memory.terms import keywords_of
from roles.models import Assistant

MAX_CANDIDATES = 20
MAX_AT_ONCE = 5
# How relevant a memory must be to a subject such as "my address", and how far ahead of the next.
CLEAR, LEAD = 0.35, 0.1
# Likenesses: of a word to its translation, and of a word to a sentence on its subject.
SAME_VALUE, AT_HOME = 0.8, 0.25


@dataclass(frozen=True)
class Matching:
    meant: Sequence[Memory]
    # When none is clearly meant.
    possible: Sequence[Memory] = ()


def matching(assistant: Assistant, role_id: str, subject: str, *, exactly: bool) -> Matching:
    """Deleting cannot be undone, so a memory is meant only if it says so, or stands out."""
    search = Search(assistant, Query.of(subject))
    relevance = search.matches.relevance
    among = search.index.having(Passage.Trait.MEMORY) & (relevance >= CLEAR - LEAD)
    ranked = search.top(relevance, among, MAX_CANDIDATES)
    subjects = [digest(assistant.pk, key) for key in subjects_of(subject)]
    # Faded and replaced memories are not in the index.
    retired = ~Q(status=Memory.Status.ACTIVE) & Q(keywords__overlap=keywords_of(subject))
    candidates = (
        Memory.objects.filter(assistant=assistant)
        .filter(Q(pk__in=[item.id for item in ranked]) | Q(subjects__overlap=subjects) | retired)
        .exclude(role__in=hidden_roles(assistant, role_id, search.state.sealed_role_ids))
        .in_bulk()
    )
    if meant := [memory for memory in candidates.values() if says(memory.content, subject)]:
        return Matching(meant) if len(meant) <= MAX_AT_ONCE else Matching([], meant[:MAX_AT_ONCE])
    if exactly:
        return Matching([])
    near = [(candidates[item.id], item.score) for item in ranked if item.id in candidates]
    (best, score), (_next, runner_up) = [*near, (None, 0), (None, 0)][:2]
    if best and score >= max(CLEAR, runner_up + LEAD) and not differs(best.content, subject):
        return Matching([best])
    return Matching([], [memory for memory, _score in near[:3]])


def says(content: str, subject: str) -> bool:
    is_same = compare(subject, content).relation == Relation.SAME
    return is_same or set(terms(subject)) <= set(terms(content))


def differs(content: str, subject: str) -> bool:
    """An allergy to shellfish is much like one to nuts, and "my sister's name" like one's own."""
    is_specific = particulars_of(subject) != subject
    if bool(HAN_CHARACTER.search(content)) != bool(HAN_CHARACTER.search(subject)):
        value = Fact(particulars_of(subject))
        return is_specific and not value.is_like(particulars_of(content), SAME_VALUE)
    asked, held = Fact(subject), Fact(content)
    if is_specific:
        return not asked.particulars <= held.terms
    # The words of the subject that the memory lacks must each be at home in it.
    lacking = [word for word in keywords_of(subject) if not held.terms.issuperset(terms(word))]
    return not all(held.is_like(word, AT_HOME) for word in lacking)
