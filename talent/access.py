"""A pool's members search it, import into it and keep its shortlists. The rest is its owner's."""

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils.translation import gettext as _

from core.access import get_or_raise
from core.models import User
from talent import errors
from talent.models import Candidate, Pool, Session, Shortlist


def pools_of(user: User) -> QuerySet[Pool]:
    memberships = Pool.members.through.objects.filter(user=user)
    return Pool.objects.filter(Q(owner=user) | Q(pk__in=memberships.values("pool")))


def get_pool(user: User, pool_id: str | None = None) -> Pool:
    """Without an id, the user's personal pool."""
    if pool_id:
        return get_or_raise(pools_of(user), pool_id, errors.PoolNotFoundError)
    defaults = {"name": _("My candidates")}
    return Pool.objects.get_or_create(defaults, owner=user, kind=Pool.Kind.PERSONAL)[0]


def get_own_pool(user: User, pool_id: str) -> Pool:
    pool = get_pool(user, pool_id)
    if pool.owner_id != user.pk:
        raise errors.NotPoolOwnerError
    return pool


def pool_to_search(user: User) -> Pool:
    return filled_pools(user).first() or get_pool(user)


def filled_pools(user: User) -> QuerySet[Pool]:
    """Those with anyone in them: the personal one, else the newest, and the sample last."""
    filled = pools_of(user).filter(Exists(Candidate.objects.filter(pool=OuterRef("pk"))))
    ranked = filled.alias(
        is_own=Q(owner=user, kind=Pool.Kind.PERSONAL), is_sample=Q(kind=Pool.Kind.SAMPLE)
    )
    return ranked.order_by("-is_own", "is_sample", "-created_at")


def get_candidate(user: User, candidate_id: str) -> Candidate:
    candidate = Candidate.objects.filter(pool__in=pools_of(user), id=candidate_id).first()
    if candidate is None:
        raise errors.CandidateNotFoundError(id=candidate_id)
    return candidate


def get_shortlist(user: User, shortlist_id: str) -> Shortlist:
    shortlists = Shortlist.objects.filter(pool__in=pools_of(user))
    return get_or_raise(shortlists, shortlist_id, errors.ShortlistNotFoundError)


def sessions_of(user: User) -> QuerySet[Session]:
    return Session.objects.filter(user=user, pool__in=pools_of(user)).select_related("pool")


def get_session(user: User, key: str) -> Session:
    session = sessions_of(user).filter(key=key).first()
    if session is None:
        raise errors.SessionNotFoundError(id=key)
    return session
