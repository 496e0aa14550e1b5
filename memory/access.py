from collections.abc import Iterable

from django.db.models import QuerySet

from core.access import get_or_raise
from core.models import User
from memory.errors import MemoryNotFoundError
from memory.models import Memory, Store
from roles.models import Assistant
from roles.roster import roster_of


def memories_of(user: User) -> QuerySet[Memory]:
    return Memory.objects.filter(assistant__user=user)


def get_memory(user: User, memory_id: str) -> Memory:
    return get_or_raise(memories_of(user), memory_id, MemoryNotFoundError)


def hidden_roles(assistant: Assistant, role_id: str | None, sealed: Iterable[str]) -> set[str]:
    """The roles whose memories and turns this one may not see."""
    roster = roster_of(assistant)
    private = {role.pk for role in roster.roles if role.has_private_memory}
    return (private | set(sealed).difference(roster.by_id)) - {role_id}


def known_to(assistant: Assistant, role_id: str | None) -> QuerySet[Memory]:
    sealed = Store.objects.get(pk=assistant.pk).sealed_role_ids
    return Memory.objects.filter(assistant=assistant, status=Memory.Status.ACTIVE).exclude(
        role__in=hidden_roles(assistant, role_id, sealed)
    )
