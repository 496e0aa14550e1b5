"""An assistant's roles, kept in memory between messages.

Every change to a role raises its assistant's revision, so no process can use a stale roster.
"""

from functools import lru_cache

from roles.models import Assistant, Role


class Roster:
    """Shared between threads: read its roles, never change them."""

    def __init__(self, roles: list[Role]) -> None:
        self.roles = roles
        self.active = [role for role in roles if role.is_active]
        self.by_id = {role.pk: role for role in roles}
        self.default = next(role for role in roles if role.is_default)


def roster_of(assistant: Assistant) -> Roster:
    return load_roster(assistant.pk, assistant.revision)


@lru_cache(maxsize=512)
def load_roster(assistant_id: str, revision: int) -> Roster:
    return Roster(list(Role.objects.filter(assistant=assistant_id)))
