"""A role as it acts: its own fields, over those of its parent and its components."""

from collections.abc import Mapping
from copy import copy

from roles.errors import RoleCycleError
from roles.models import Role

# The nearest role that sets one of these decides it. What a role is for is never inherited,
# or a child would compete with its parent for every message.
OVERRIDDEN = (
    *("welcome_message", "tone", "verbosity", "tone_style"),
    *("preferred_flow_mode", "stages", "provider_id", "feature"),
)
ACCUMULATED = {"expertise": 50, "example_responses": 10}


def lineage(role: Role, known: Mapping[str, Role]) -> list[Role]:
    """Each role that this one is built on, once, with the role itself last."""
    ordered: dict[str, Role] = {}

    def visit(current: Role, path: tuple[str, ...]) -> None:
        if current.pk in path:
            raise RoleCycleError(name=current.name)
        if current.pk not in ordered:
            for base_id in current.base_ids:
                if base := role if base_id == role.pk else known.get(base_id):
                    visit(base, (*path, current.pk))
            ordered[current.pk] = current

    visit(role, ())
    return list(ordered.values())


def resolve(role: Role, known: Mapping[str, Role]) -> Role:
    return merge(lineage(role, known))


def merge(line: list[Role]) -> Role:
    """A copy of the last role, with what it takes from the others filled in."""
    merged, nearest_first = copy(line[-1]), line[::-1]
    merged.system_prompt = "\n\n".join(filter(None, (role.system_prompt for role in line)))
    for name in OVERRIDDEN:
        values = (getattr(role, name) for role in nearest_first)
        setattr(merged, name, next(filter(None, values), getattr(merged, name)))
    for name, limit in ACCUMULATED.items():
        items = dict.fromkeys(item for role in nearest_first for item in getattr(role, name))
        setattr(merged, name, list(items)[:limit])
    merged.tools = next((role.tools for role in nearest_first if role.tools is not None), None)
    return merged
