"""An assistant's roles, offered as models."""

from conversations.compatible.errors import Json, ModelNotFoundError
from core.text import storable
from roles.models import Assistant, Role
from roles.roster import roster_of

AUTO = "auto"


def roles_by_model(assistant: Assistant) -> dict[str, Role | None]:
    """The assistant's own role wins a shared slug."""
    shared_first = sorted(roster_of(assistant).active, key=lambda role: not role.is_shared)
    return {AUTO: None, **{role.slug: role for role in shared_first}}


def role_for(assistant: Assistant, model: str) -> Role | None:
    """None leaves the choice to RoleCall."""
    try:
        return roles_by_model(assistant)[model]
    except KeyError:
        raise ModelNotFoundError(name=storable(model), param="model") from None


def describe(assistant: Assistant, role: Role | None) -> Json:
    return {
        "id": role.slug if role else AUTO,
        "object": "model",
        "created": int((role or assistant).created_at.timestamp()),
        "owned_by": "rolecall",
        "name": role.display_name if role else "RoleCall",
    }
