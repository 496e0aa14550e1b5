"""An assistant's roles as they act, kept in memory between messages.

Every change that affects them raises the assistant's revision, so no process can use a stale one.
"""

from collections.abc import Iterable
from functools import lru_cache

from django.db.models import Q

from roles.inheritance import resolve
from roles.models import Assistant, Role


class Roster:
    """Shared between threads: read its roles, never change them."""

    def __init__(self, assistant_id: str, roles: list[Role]) -> None:
        self.assistant_id = assistant_id
        self.roles = roles
        self.active = [role for role in roles if role.is_active]
        self.by_id = {role.pk: role for role in roles}
        self.default = next(role for role in roles if role.is_default)


def roster_of(assistant: Assistant) -> Roster:
    return load_roster(assistant.pk, assistant.revision)


@lru_cache(maxsize=512)
def load_roster(assistant_id: str, revision: int) -> Roster:
    return Roster(assistant_id, resolved(Role.objects.filter(offered_by(assistant_id))))


def offered_by(assistant_id: str) -> Q:
    adoptions = Assistant.adopted_roles.through.objects.filter(assistant=assistant_id)
    return Q(assistant=assistant_id) | Q(pk__in=adoptions.values("role"))


def resolved(roles: Iterable[Role]) -> list[Role]:
    known = {role.pk: role for role in roles}
    wanted, asked = list(known.values()), set(known)
    while missing := {pk for role in known.values() for pk in role.base_ids} - asked:
        asked |= missing
        known |= Role.objects.in_bulk(missing)
    return [resolve(role, known) for role in wanted]
