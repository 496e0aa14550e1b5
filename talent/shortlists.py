from collections.abc import Iterator
from contextlib import contextmanager

from django.db import IntegrityError, transaction
from django.db.models import Count, QuerySet
from django.utils.translation import gettext as _

from core.errors import InvalidInputError
from talent.errors import CandidateNotFoundError
from talent.models import Candidate, Pool, Shortlist


def with_sizes(pool: Pool) -> QuerySet[Shortlist]:
    return pool.shortlists.annotate(size=Count("candidates")).order_by("created_at")


@transaction.atomic
def create(pool: Pool, name: str, candidate_id: str | None = None) -> Shortlist:
    with unique_name():
        shortlist = pool.shortlists.create(name=name)
    if candidate_id:
        add(shortlist, candidate_id)
    return shortlist


def rename(shortlist: Shortlist, name: str = "") -> None:
    shortlist.name = name or shortlist.name
    with unique_name():
        shortlist.save(update_fields=["name"])


@transaction.atomic
def add(shortlist: Shortlist, candidate_id: str) -> None:
    shortlist.candidates.add(locked_candidate(shortlist, candidate_id))


@transaction.atomic
def remove(shortlist: Shortlist, candidate_id: str) -> None:
    shortlist.candidates.remove(locked_candidate(shortlist, candidate_id))


def locked_candidate(shortlist: Shortlist, candidate_id: str) -> Candidate:
    """Locked, so that they are not erased halfway."""
    candidates = Candidate.objects.select_for_update(no_key=True).filter(pool=shortlist.pool_id)
    if (candidate := candidates.filter(id=candidate_id).first()) is None:
        raise CandidateNotFoundError(id=candidate_id)
    return candidate


@contextmanager
def unique_name() -> Iterator[None]:
    try:
        with transaction.atomic():
            yield
    except IntegrityError:
        raise InvalidInputError(_("The pool already has a shortlist of that name.")) from None
