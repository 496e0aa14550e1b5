"""Finds what "forget…" means. Deleting cannot be undone, so likeness only ever makes a guess."""

import re
from dataclasses import dataclass

from django.db.models import Q

from inference.text import fold, terms
from memory.access import hidden_roles
from memory.commands.naming import Name, is_only_about, name_in, names_of, people_in, translates
from memory.editing import claims_of
from memory.models import Memory, Passage, Source
from memory.reading.claims import Relation, compare, particulars_of, subjects_of
from memory.reading.parsing import Claim, is_simple
from memory.recall.query import Query
from memory.recall.search import Search
from memory.remembering import digest
from memory.terms import keywords_of
from roles.models import Assistant

MAX_CANDIDATES = 30
MAX_AT_ONCE, MAX_GUESSES = 5, 3
# How relevant a memory must be to be offered, and how near to the best.
CLOSE, BEHIND = 0.25, 0.15
NEXT_SUBJECT = re.compile(r"(?:,? and|,) (?:that |(?=my |where ))|(?:、|[和跟与]|以及|还有)(?=我)")
PLURAL = re.compile(r"[^s]s$")


@dataclass(frozen=True)
class Part:
    """One of the things that a memory says."""

    memory: Memory
    claim: Claim


@dataclass(frozen=True)
class Matching:
    # What the subject restates or names.
    named: list[Part]
    guessed: list[Part]
    # All that is named is meant, and nothing else.
    is_clear: bool


def matching(assistant: Assistant, role_id: str, subject: str) -> Matching:
    found = [matching_one(assistant, role_id, each) for each in NEXT_SUBJECT.split(subject) if each]
    named = list(dict.fromkeys(part for each in found for part in each.named))
    guessed = dict.fromkeys(part for each in found for part in each.guessed if part not in named)
    is_clear = all(each.is_clear for each in found) and 0 < len(named) <= MAX_AT_ONCE
    return Matching(named, list(guessed), is_clear)


def matching_one(assistant: Assistant, role_id: str, subject: str) -> Matching:
    name = name_in(subject)
    scores = candidates(assistant, role_id, subject, name)
    parts = [Part(memory, claim) for memory in scores for claim in claims_of(memory.content)]
    if name and not name.noun:
        named = [part for part in parts if name.owner in people_in(part.claim.text)]
        is_clear = all(is_only_about(part.claim, name.owner) for part in named)
    elif restated := [part for part in parts if restates(subject, part)]:
        return Matching(restated, [], is_clear=True)
    else:
        named = with_attribute(parts, name) if name else with_value(parts, subject)
        is_clear = sum(part.memory.is_active for part in named) <= 1 or bool(PLURAL.search(subject))
    if named:
        # What could not be divided may say more than was named.
        return Matching(named, [], is_clear and all(is_simple(part.claim.text) for part in named))
    return Matching([], guesses(parts, scores, subject), is_clear=False)


def candidates(
    assistant: Assistant, role_id: str, subject: str, name: Name | None
) -> dict[Memory, float]:
    """With their relevance, the best first. Faded and replaced memories have none."""
    search = Search(assistant, Query.of(subject))
    among = search.index.having(Passage.Trait.MEMORY) & search.visible_to(role_id)
    ranked = search.top(search.matches.relevance, among, MAX_CANDIDATES)
    scores = {item.id: item.score for item in ranked}
    keys = subjects_of(subject)
    for attribute in name.attributes if name else ():
        keys += [attribute, f"my:{attribute}"]
    quoted = Source.objects.filter(memory__assistant=assistant, quote__iexact=subject)
    memories = Memory.objects.filter(
        Q(pk__in=[*scores, *quoted.values_list("memory", flat=True)])
        | Q(subjects__overlap=[digest(assistant.pk, key) for key in keys])
        | Q(keywords__overlap=keywords_of(subject)),
        assistant=assistant,
    ).exclude(role__in=hidden_roles(assistant, role_id, search.state.sealed_role_ids))
    best_first = sorted(memories, key=lambda memory: -scores.get(memory.pk, 0))
    return {memory: scores.get(memory.pk, 0) for memory in best_first[: 2 * MAX_CANDIDATES]}


def restates(subject: str, part: Part) -> bool:
    """The subject says all that the part does, or is the complaint that it was learned from."""
    if part.memory.is_standing and part.memory.sources.filter(quote__iexact=subject).exists():
        return True
    wordings = {subject, re.sub(r"(?i)^my (?=.+ allergy$)", "I have a ", subject)}
    said = part.claim
    if any(translates(claim, said) for claim in claims_of(subject)):
        return True
    # "I live in Lima" is enough to name "I live in Lima with my wife".
    return any(
        compare(said.text, wording).relation == Relation.SAME
        or (said.attribute and compare(wording, said.text).relation == Relation.SAME)
        for wording in wordings
    )


def with_attribute(parts: list[Part], name: Name) -> list[Part]:
    names = {part: names_of(part.claim) for part in parts if not part.claim.is_denied}
    for attribute in name.attributes:
        if named := [part for part in names if (name.owner, attribute) in names[part]]:
            return named
    return []


def with_value(parts: list[Part], subject: str) -> list[Part]:
    return [part for part in parts if fold(particulars_of(part.claim.text)) == fold(subject)]


def guesses(parts: list[Part], scores: dict[Memory, float], subject: str) -> list[Part]:
    least = max(CLOSE, max(scores.values(), default=0) - BEHIND)
    words = set(terms(subject))
    attributes = {claim.attribute for claim in claims_of(subject)} - {""}
    close = [p for p in parts if scores[p.memory] >= least or p.claim.attribute in attributes]
    return sorted(close, key=lambda part: words.isdisjoint(terms(part.claim.text)))[:MAX_GUESSES]
