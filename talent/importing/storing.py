"""Writes a batch of people into a pool."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import lru_cache
from operator import attrgetter

from django.db import transaction
from django.utils.translation import gettext as _

from core.access import get_or_raise
from core.errors import InvalidInputError
from inference.text import fold, fold_name, terms
from memory.terms import code_terms
from talent import fields, places
from talent.errors import PoolNotFoundError
from talent.fields import Kind
from talent.importing.identity import Directory, fingerprint_of
from talent.importing.writing import DETAILS, write
from talent.models import MAX_CANDIDATES, Candidate, Pool

MAX_POOL_COLUMNS = 500
EMPLOYER = re.compile("compan(?:y|ies)|employer|organi[sz]ation|公司|雇主|单位")
# When the first changes, what was known of the second no longer holds.
DEPENDENTS = {
    fields.CITY: fields.COUNTRY,
    fields.COUNTRY: fields.CITY,
    fields.DEGREE: fields.EDUCATION,
}

contents_of = attrgetter(*DETAILS, "values")
terms_of_name = lru_cache(maxsize=4096)(terms)


@contextmanager
def locked(pool_id: str) -> Iterator[Pool]:
    """Searches, which only refer to the pool, are not held up."""
    with transaction.atomic():
        yield get_or_raise(Pool.objects.select_for_update(no_key=True), pool_id, PoolNotFoundError)


def store(pool: Pool, people: Sequence[Candidate], kinds: Mapping[str, str]) -> int:
    """Add or update them in a locked pool, and return how many were new."""
    note_columns(pool, people, kinds)
    for person in people:
        person.pool_id, person.fingerprint = pool.pk, fingerprint_of(person)
    directory, changed, created = Directory(pool, people), {}, 0
    for person in people:
        if (known := directory.find(person)) is None:
            created += 1
            person.awaits_embedding = bool(prose_of(person, pool.columns))
        elif not update(known, person, pool.columns):
            continue
        directory.add(person := known or person)
        changed[person.id] = person
    if created and pool.candidates.count() + created > MAX_CANDIDATES:
        raise InvalidInputError(_("A pool can hold at most %s candidates.") % MAX_CANDIDATES)
    if changed:
        note_terms(list(changed.values()), pool.columns)
        write(list(changed.values()))
        pool.revision += 1
        pool.save(update_fields=["columns", "headers", "city_names", "revision"])
    return created


def note_columns(pool: Pool, people: Sequence[Candidate], kinds: Mapping[str, str]) -> None:
    for key in {key for person in people for key in person.values}:
        if pool.columns.setdefault(key, kinds[key]) != kinds[key]:
            cause = _("Another import has just changed the column “%s”. Try again.")
            raise InvalidInputError(cause % fields.label_of(key))
    if len(pool.columns) > MAX_POOL_COLUMNS:
        raise InvalidInputError(_("A pool can have at most %s columns.") % MAX_POOL_COLUMNS)
    for name in {name for person in people for name in person.values.get(fields.CITY, ())}:
        if city := places.cities().get(fold_name(name)):
            pool.city_names[name] = sorted(city.other_names)


def update(known: Candidate, new: Candidate, kinds: Mapping[str, str]) -> bool:
    """Return whether anything changed. What the new row leaves blank is kept."""
    before, prose = contents_of(known), prose_of(known, kinds)
    for name in DETAILS:
        setattr(known, name, getattr(new, name) or getattr(known, name))
    outdated = {
        dependent
        for key, dependent in DEPENDENTS.items()
        if key in new.values and known.values.get(key, new.values[key]) != new.values[key]
    }
    known.values = {k: v for k, v in known.values.items() if k not in outdated} | new.values
    known.fingerprint = fingerprint_of(known)
    known.awaits_embedding |= prose_of(known, kinds) != prose
    return before != contents_of(known)


def note_terms(people: Sequence[Candidate], kinds: Mapping[str, str]) -> None:
    employers = [key for key in kinds if kinds[key] == Kind.CHOICE and EMPLOYER.search(fold(key))]
    for person in people:
        names = [name for key in employers for name in person.values.get(key, ())]
        found = terms(prose_of(person, kinds))
        for name in (person.values.get(fields.DEGREE, ""), *names):
            found += terms_of_name(name)
        person.terms = code_terms(dict.fromkeys(found)).tobytes()


def prose_of(person: Candidate, kinds: Mapping[str, str]) -> str:
    """What is searched by meaning: the free text, and the further columns that hold text."""
    keys = [key for key in person.values if kinds.get(key) == Kind.TEXT and key != fields.DEGREE]
    return "\n".join([person.text, *(person.values[key] for key in sorted(keys))]).strip()
