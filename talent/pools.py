"""Who is in a pool. To delete one, see `talent.erasing`."""

from django.db import transaction
from django.db.models import Func, OuterRef, QuerySet, Subquery
from django.utils.translation import gettext as _

from core.errors import InvalidInputError, NotFoundError
from core.models import User
from talent.access import pools_of
from talent.errors import NotPoolOwnerError
from talent.models import Candidate, Pool, Session


def with_sizes(user: User) -> QuerySet[Pool]:
    pools = pools_of(user).select_related("owner")
    # An index answers this alone, where a join would group every candidate by the pool's columns.
    held = Candidate.objects.filter(pool=OuterRef("pk")).order_by()
    size = held.values(size=Func("number", function="count"))
    return pools.annotate(size=Subquery(size)).order_by("created_at")


def rename(pool: Pool, name: str = "") -> None:
    pool.name = name or pool.name
    # Saving the whole row could put back a revision that an import has since raised.
    pool.save(update_fields=["name"])


def add_member(pool: Pool, username: str) -> User:
    member = User.objects.filter(username__iexact=username, is_active=True).first()
    if member is None:
        raise InvalidInputError(_("Nobody has that user name."))
    if member.pk == pool.owner_id:
        raise InvalidInputError(_("The owner is already in the pool."))
    pool.members.add(member)
    return member


@transaction.atomic
def remove_member(pool: Pool, username: str, *, by: User) -> None:
    """The owner removes anyone, and a member only themselves. Their searches stay in the log."""
    member = pool.members.filter(username__iexact=username).first()
    if by.pk != pool.owner_id and by != member:
        raise NotPoolOwnerError
    if member is None:
        raise NotFoundError(_("The pool has no such member."))
    pool.members.remove(member)
    Session.objects.filter(pool=pool, user=member).delete()
