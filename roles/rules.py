"""The rules between roles, which no single row can keep."""

from itertools import count

from django.db import connection
from django.db.models import F, Q, QuerySet
from django.utils.text import slugify
from django.utils.translation import gettext as _

from core.errors import InvalidInputError
from inference.text import fold_name
from roles import errors
from roles.commands.names import translations
from roles.inheritance import resolve
from roles.models import COLOUR_COUNT, Assistant, Role
from roles.roster import offered_by
from roles.stages import tidy_stages

MAX_CREATED_ROLES = 10
MAX_CATALOGUE_ROLES = 50
RESERVED_SLUGS = {"auto"}
CATALOGUE_LOCK = 0x636174


def revise(assistant_id: str | None) -> None:
    """Lock an assistant's roles, or the catalogue, and outdate the rosters that hold them."""
    if assistant_id:
        affected = Q(pk=assistant_id)
    else:
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_xact_lock(%s)", [CATALOGUE_LOCK])
        built_on_others = Role.objects.exclude(parent=None, component_ids=[])
        adoptions = Assistant.adopted_roles.through.objects
        affected = Q(pk__in=built_on_others.values("assistant")) | Q(
            pk__in=adoptions.values("assistant")
        )
    Assistant.objects.filter(affected).update(revision=F("revision") + 1)


def check_role(role: Role) -> None:
    """Complete the role and apply the rules. They hold until the transaction ends."""
    revise(role.assistant_id)
    beside = offered_by(role.assistant_id) if role.assistant_id else Q(assistant=None)
    others = list(Role.objects.filter(beside).exclude(pk=role.pk))
    if role.is_default and not role.is_active:
        raise errors.DefaultRoleError
    if role._state.adding:
        check_room(role, others)
    complete(role, others)
    # An adopted role may have been renamed to the same since, which is not this edit's fault.
    if not Role.objects.filter(pk=role.pk, folded_name=role.folded_name, slug=role.slug).exists():
        check_names(role, others)
    check_bases(role)


def complete(role: Role, others: list[Role]) -> None:
    if role._state.adding:
        role.colour = min(range(COLOUR_COUNT), key=[other.colour for other in others].count)
    role.name = " ".join(role.name.split())
    role.folded_name = fold_name(role.name)
    role.slug = role.slug.lower() or free_slug(role.name, others)
    role.stages = tidy_stages(role.stages)


def check_room(role: Role, others: list[Role]) -> None:
    created = sum(not other.is_builtin and other.is_shared == role.is_shared for other in others)
    if role.is_shared and not role.is_builtin and created >= MAX_CATALOGUE_ROLES:
        raise errors.CatalogueLimitError(limit=MAX_CATALOGUE_ROLES)
    if not role.is_shared and created >= MAX_CREATED_ROLES:
        raise errors.RoleLimitError(limit=MAX_CREATED_ROLES)


def check_names(role: Role, others: list[Role]) -> None:
    if any(names_shown(other) & names_shown(role) for other in others):
        raise errors.DuplicateRoleError(name=role.name)
    if role.slug in slugs_taken(others):
        raise errors.DuplicateRoleError(name=role.slug)


def names_shown(role: Role) -> frozenset[str]:
    return translations(role.name) if role.is_builtin else frozenset([role.folded_name])


def slugs_taken(roles: list[Role]) -> set[str]:
    return RESERVED_SLUGS | {role.slug for role in roles}


def free_slug(name: str, others: list[Role]) -> str:
    base, taken = slugify(name, allow_unicode=True)[:50] or "role", slugs_taken(others)
    candidates = (f"{base}-{number}" if number > 1 else base for number in count(1))
    return next(slug for slug in candidates if slug not in taken)


def usable_bases(role: Role) -> QuerySet[Role]:
    """A catalogue role that admins have deactivated is left only to those already built on it."""
    stored = Role.objects.filter(pk=role.pk).first()
    shared = Q(is_active=True) | Q(pk__in=stored.base_ids if stored else [])
    return Role.objects.filter(Q(assistant=role.assistant_id) | Q(shared, assistant=None))


def check_bases(role: Role) -> None:
    known = {}
    if role.base_ids:
        usable = set(usable_bases(role).values_list("pk", flat=True))
        if unusable := [pk for pk in role.base_ids if pk not in usable]:
            raise errors.RoleNotFoundError(id=unusable[0])
        known = Role.objects.filter(Q(assistant=role.assistant_id) | Q(assistant=None)).in_bulk()
    if not resolve(role, known).system_prompt:
        fault = _("A role needs a system prompt, or another role to build on.")
        raise InvalidInputError(f"system_prompt: {fault}", fields={"system_prompt": [fault]})
