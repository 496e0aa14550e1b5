"""Every change to assistants and roles, whichever interface asks for it."""

from collections.abc import Sequence
from itertools import count

from django.db import transaction
from django.db.models import F
from django.utils.text import slugify

from core.models import User
from inference.text import fold_name
from roles import builtin, errors
from roles.models import COLOUR_COUNT, Assistant, Role
from roles.signals import role_withdrawn

MAX_ASSISTANTS = 200
MAX_CREATED_ROLES = 10
RESERVED_SLUGS = {"auto"}
# The count moves on while a form is open.
EDITABLE_FIELDS = {field.name for field in Role._meta.fields} - {"id", "usage_count"}


@transaction.atomic
def create_assistant(
    user: User, name: str, specialists: Sequence[builtin.Definition] = ()
) -> Assistant:
    User.objects.select_for_update(no_key=True).get(pk=user.pk)
    if user.assistants.count() >= MAX_ASSISTANTS:
        raise errors.AssistantLimitError(limit=MAX_ASSISTANTS)
    assistant = user.assistants.create(name=name)
    for definition in (builtin.COORDINATOR, *specialists):
        is_default = definition is builtin.COORDINATOR
        save_role(Role(assistant=assistant, is_builtin=True, is_default=is_default, **definition))
    return assistant


def rename_assistant(assistant: Assistant, name: str) -> Assistant:
    assistant.name = name
    assistant.save(update_fields=["name"])
    return assistant


@transaction.atomic
def save_role(role: Role) -> Role:
    check_role(role)
    role.save(update_fields=None if role._state.adding else EDITABLE_FIELDS)
    if not role.is_active:
        role_withdrawn.send(Role, role=role, reason="role_deactivated")
    return role


@transaction.atomic
def delete_role(role: Role) -> None:
    if role.is_default:
        raise errors.DefaultRoleError
    revise(role.assistant_id)
    # Locked first, so that no conversation can switch to it after the others have left.
    if Role.objects.select_for_update().filter(pk=role.pk).first():
        role_withdrawn.send(Role, role=role, reason="role_deleted")
        role.delete()


def count_use(role: Role) -> None:
    Role.objects.filter(pk=role.pk).update(usage_count=F("usage_count") + 1)


def revise(assistant_id: str) -> None:
    """Lock the assistant's roles until the transaction ends, and outdate their cached roster."""
    Assistant.objects.filter(pk=assistant_id).update(revision=F("revision") + 1)


def check_role(role: Role) -> None:
    """Complete the role and apply the rules between roles, under its assistant's lock."""
    revise(role.assistant_id)
    others = list(Role.objects.filter(assistant=role.assistant_id).exclude(pk=role.pk))
    role.name = " ".join(role.name.split())
    role.folded_name = fold_name(role.name)
    if role.is_default and not role.is_active:
        raise errors.DefaultRoleError
    if any(other.folded_name == role.folded_name for other in others):
        raise errors.DuplicateRoleError(name=role.name)
    taken = RESERVED_SLUGS | {other.slug for other in others}
    role.slug = role.slug.lower() or free_slug(role.name, taken)
    if role.slug in taken:
        raise errors.DuplicateRoleError(name=role.slug)
    if role._state.adding:
        if sum(not other.is_builtin for other in others) >= MAX_CREATED_ROLES:
            raise errors.RoleLimitError(limit=MAX_CREATED_ROLES)
        role.colour = min(range(COLOUR_COUNT), key=[other.colour for other in others].count)


def free_slug(name: str, taken: set[str]) -> str:
    base = slugify(name, allow_unicode=True)[:50] or "role"
    candidates = (f"{base}-{number}" if number > 1 else base for number in count(1))
    return next(slug for slug in candidates if slug not in taken)
