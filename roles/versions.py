"""Each change to what a role is becomes a numbered version."""

from difflib import unified_diff
from typing import Any

from core.documents import to_yaml
from inference.models import Provider
from roles.errors import VersionNotFoundError
from roles.models import Role, RoleVersion

DEFINING_FIELDS = (
    *("name", "role_type", "description", "system_prompt", "welcome_message"),
    *("tone", "verbosity", "tone_style", "expertise", "example_responses"),
    *("capabilities", "example_requests", "preferred_flow_mode", "stages", "tools"),
    *("provider_id", "parent_id", "component_ids"),
)
# The count moves on while a form is open.
SAVED_FIELDS = {field.name for field in Role._meta.fields} - {"id", "usage_count"}


def save_with_version(role: Role) -> None:
    """Call with the role's assistant locked."""
    definition = definition_of(role)
    latest = None if role._state.adding else role.versions.first()
    is_changed = latest is None or latest.definition != definition
    role.version = (latest.number if latest else 0) + is_changed
    role.save(update_fields=None if role._state.adding else SAVED_FIELDS)
    if is_changed:
        role.versions.create(number=role.version, definition=definition)


def create_with_versions(roles: list[Role]) -> None:
    for role in roles:
        role.version = 1
    RoleVersion.objects.bulk_create(
        RoleVersion(role=role, number=role.version, definition=definition_of(role))
        for role in Role.objects.bulk_create(roles)
    )


def definition_of(role: Role) -> dict[str, Any]:
    return {name: getattr(role, name) for name in DEFINING_FIELDS}


def get_version(role: Role, number: int) -> RoleVersion:
    version = role.versions.filter(number=number).first()
    if version is None:
        raise VersionNotFoundError(number=number)
    return version


def as_of(role: Role, version: RoleVersion) -> Role:
    """The role with that version's fields, less any model or role deleted since. Unsaved."""
    for name, value in version.definition.items():
        setattr(role, name, value)
    present = set(Role.objects.filter(pk__in=role.base_ids).values_list("pk", flat=True))
    role.parent_id = role.parent_id if role.parent_id in present else None
    role.component_ids = [pk for pk in role.component_ids if pk in present]
    role.provider = Provider.objects.filter(pk=role.provider_id or 0).first()
    return role


def diff(version: RoleVersion, against: int | None = None) -> str:
    """What this version changed since another, by default the one before it."""
    number = version.number - 1 if against is None else against
    old = get_version(version.role, number).definition if number else {}
    names = f"v{number}", f"v{version.number}"
    return "".join(unified_diff(lines_of(old), lines_of(version.definition), *names, n=1))


def lines_of(definition: dict[str, Any]) -> list[str]:
    ordered = {name: definition[name] for name in DEFINING_FIELDS if name in definition}
    return to_yaml(ordered).splitlines(keepends=True) if ordered else []
