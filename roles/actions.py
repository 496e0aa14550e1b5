"""Every change to assistants and roles, whichever interface asks for it."""

from collections.abc import Sequence
from copy import deepcopy
from typing import Any

from django.db import connection, transaction
from django.db.models import Q

from core.access import get_or_raise
from core.models import User
from roles import errors, rules, versions
from roles.builtin.definitions import COORDINATOR, Definition
from roles.models import Assistant, Role
from roles.roster import offered_by, resolved
from roles.signals import role_withdrawn, roster_changed

MAX_ASSISTANTS = 200


@transaction.atomic
def create_assistant(
    user: User, name: str, builtin_roles: Sequence[Definition] = (COORDINATOR,)
) -> Assistant:
    """The first of the roles is the default."""
    User.objects.select_for_update(no_key=True).get(pk=user.pk)
    if user.assistants.count() >= MAX_ASSISTANTS:
        raise errors.AssistantLimitError(limit=MAX_ASSISTANTS)
    assistant = user.assistants.create(name=name)
    roles: list[Role] = []
    for definition in deepcopy(builtin_roles):
        role = Role(assistant=assistant, is_builtin=True, is_default=not roles, **definition)
        rules.complete(role, roles)
        roles.append(role)
    versions.create_with_versions(roles)
    rules.revise(assistant.pk)
    assistant.refresh_from_db()
    return assistant


def rename_assistant(assistant: Assistant, name: str) -> Assistant:
    assistant.name = name
    assistant.save(update_fields=["name"])
    return assistant


@transaction.atomic
def save_role(role: Role) -> Role:
    store(role)
    if not role.is_active:
        role_withdrawn.send(Role, role=role, reason="role_deactivated")
    if role.assistant_id:
        roster_changed.send(Assistant, assistant_id=role.assistant_id)
    return role


def store(role: Role) -> None:
    rules.check_role(role)
    versions.save_with_version(role)


@transaction.atomic
def update_role(role: Role, changes: dict[str, Any]) -> Role:
    """Applied to the role as it is under the lock, so that another's edit is not undone."""
    rules.revise(role.assistant_id)
    current = get_or_raise(Role.objects.all(), role.pk, errors.RoleNotFoundError)
    for name, value in changes.items():
        setattr(current, name, value)
    return save_role(current)


def restore(role: Role, number: int) -> Role:
    """As a new version, so that nothing in between is lost."""
    return save_role(versions.as_of(role, versions.get_version(role, number)))


@transaction.atomic
def delete_role(role: Role) -> None:
    if role.is_default:
        raise errors.DefaultRoleError
    rules.revise(role.assistant_id)
    # Locked first, so that no conversation can switch to it after the others have left.
    if current := Role.objects.select_for_update(no_key=True).filter(pk=role.pk).first():
        role_withdrawn.send(Role, role=current, reason="role_deleted")
        hand_down(current)
        current.delete()


def hand_down(role: Role) -> None:
    """The roles built on this one act as before, with all that they inherited written out."""
    heirs = Role.objects.filter(Q(parent=role) | Q(component_ids__contains=[role.pk]))
    for heir in resolved(heirs):
        heir.parent_id, heir.component_ids = None, []
        versions.save_with_version(heir)
        rules.revise(heir.assistant_id)


@transaction.atomic
def adopt(assistant: Assistant, role: Role) -> None:
    """Offer a catalogue role in this assistant. It stays the admins' to edit."""
    rules.revise(assistant.pk)
    rules.check_names(role, list(Role.objects.filter(offered_by(assistant.pk)).exclude(pk=role.pk)))
    assistant.adopted_roles.add(role)
    roster_changed.send(Assistant, assistant_id=assistant.pk)


@transaction.atomic
def disown(assistant: Assistant, role: Role) -> None:
    rules.revise(assistant.pk)
    assistant.adopted_roles.remove(role)
    role_withdrawn.send(Role, role=role, reason="role_removed", assistant=assistant)


COUNT_USE = """
    WITH counted AS (
        UPDATE roles_role SET usage_count = usage_count + 1 WHERE id = %s RETURNING id
    )
    INSERT INTO roles_usage (assistant_id, role_id, count) SELECT %s, id, 1 FROM counted
    ON CONFLICT (assistant_id, role_id) DO UPDATE SET count = roles_usage.count + 1
"""


def count_use(assistant_id: str, role: Role) -> None:
    with connection.cursor() as cursor:
        cursor.execute(COUNT_USE, [role.pk, assistant_id])
