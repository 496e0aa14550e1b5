from django.db.models import Q, QuerySet

from core.access import get_or_raise
from core.models import User
from roles.errors import AssistantNotFoundError, CatalogueReadOnlyError, RoleNotFoundError
from roles.models import Assistant, Role
from roles.roster import roster_of


def get_assistant(user: User, assistant_id: str | None = None) -> Assistant:
    """Without an id, the user's first assistant."""
    if assistant_id:
        return get_or_raise(user.assistants.all(), assistant_id, AssistantNotFoundError)
    return user.assistants.earliest("created_at")


def keeps_catalogue(user: User) -> bool:
    return user.has_perm("roles.change_sharedrole")


def catalogue_for(user: User) -> QuerySet[Role]:
    catalogue = Role.objects.filter(assistant=None)
    return catalogue if keeps_catalogue(user) else catalogue.filter(is_active=True)


def get_role(user: User, role_id: str) -> Role:
    """One of the user's own, or of the catalogue."""
    visible = Q(assistant__user=user) | Q(pk__in=catalogue_for(user))
    return get_or_raise(Role.objects.filter(visible), role_id, RoleNotFoundError)


def get_role_to_change(user: User, role_id: str) -> Role:
    role = get_role(user, role_id)
    if role.is_shared and not keeps_catalogue(user):
        raise CatalogueReadOnlyError
    return role


def get_role_of(assistant: Assistant, id_or_slug: str) -> Role:
    """As it acts, and so not to be saved. The assistant's own role wins a shared slug."""
    for role in sorted(roster_of(assistant).roles, key=lambda role: role.is_shared):
        if id_or_slug in (role.pk, role.slug):
            return role
    raise RoleNotFoundError(id=id_or_slug)
