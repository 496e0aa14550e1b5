from django.db.models import Q

from core.access import get_or_raise
from core.models import User
from roles.errors import AssistantNotFoundError, RoleNotFoundError
from roles.models import Assistant, Role


def get_assistant(user: User, assistant_id: str | None = None) -> Assistant:
    """Without an id, the user's first assistant."""
    if assistant_id:
        return get_or_raise(user.assistants.all(), assistant_id, AssistantNotFoundError)
    return user.assistants.earliest("created_at")


def get_role(user: User, role_id: str) -> Role:
    return get_or_raise(Role.objects.filter(assistant__user=user), role_id, RoleNotFoundError)


def get_role_of(assistant: Assistant, id_or_slug: str) -> Role:
    role = assistant.roles.filter(Q(pk=id_or_slug) | Q(slug=id_or_slug)).first()
    if role is None:
        raise RoleNotFoundError(id=id_or_slug)
    return role
