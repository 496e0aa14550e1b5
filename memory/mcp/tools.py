"""What the three tools do."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _
from pydantic import ValidationError

from core.errors import InvalidInputError, NotFoundError
from core.imports import describe
from core.models import User
from inference.text import fold_name
from memory.access import known_to
from memory.api.serializers import RecalledSerializer
from memory.mcp.arguments import ActionArguments, Arguments, RecallArguments, RememberArguments
from memory.recall.modes import MODES
from memory.recall.reminders import MAX_STANDING
from memory.recall.search import recall
from memory.remembering import remember
from roles.access import get_assistant
from roles.commands.names import names_of
from roles.errors import InactiveRoleError, RoleNotFoundError
from roles.models import Assistant, Role
from roles.prompts import system_prompt
from roles.roster import roster_of

Json = dict[str, Any]

MAX_HUBS = 10


@dataclass(frozen=True)
class Tool:
    description: str
    arguments: type[Arguments]
    run: Callable[[Assistant, Any], Json]
    only_reads: bool = True


def call(user: User, name: str, given: Json) -> Json:
    if name not in TOOLS:
        raise NotFoundError(_("There is no such tool. Choose one of: %s") % ", ".join(TOOLS))
    try:
        arguments = TOOLS[name].arguments.model_validate(given)
    except ValidationError as error:
        raise InvalidInputError(describe(error)) from None
    return TOOLS[name].run(get_assistant(user, arguments.assistant_id), arguments)


def role_called(assistant: Assistant, name: str) -> Role:
    roster = roster_of(assistant)
    role = roster.by_id.get(name) or names_of(roster.roles).get(fold_name(name))
    if role is None:
        choices = ", ".join(f"{role.slug} ({role.name})" for role in roster.active)
        raise RoleNotFoundError(_("There is no such role. Choose one of: %s") % choices)
    if not role.is_active:
        raise InactiveRoleError(name=role.name)
    return role


def role_id_in(assistant: Assistant, arguments: Arguments) -> str | None:
    return role_called(assistant, arguments.role).pk if arguments.role else None


def activate(assistant: Assistant, arguments: ActionArguments) -> Json:
    role = role_called(assistant, arguments.role)
    standing = known_to(assistant, role.pk).filter(is_standing=True).order_by("-last_stated_at")
    preferences = dict(standing.values_list("pk", "content")[:MAX_STANDING])
    hubs = recall(assistant, None, MAX_HUBS + len(preferences), role_id=role.pk)
    return {
        "role": {"id": role.pk, "slug": role.slug, "name": role.name},
        "prompt": system_prompt(role),
        "preferences": list(preferences.values()),
        "memories": [hub.content for hub in hubs if hub.id not in preferences][:MAX_HUBS],
    }


def save(assistant: Assistant, arguments: RememberArguments) -> Json:
    role_id = role_id_in(assistant, arguments)
    with transaction.atomic():
        memories = [
            remember(assistant, engram.content, role_id=role_id, strength=engram.strength)
            for engram in arguments.statements
        ]
    return {"memories": [{"id": memory.pk, "content": memory.content} for memory in memories]}


def search(assistant: Assistant, arguments: RecallArguments) -> Json:
    role_id = role_id_in(assistant, arguments)
    found = recall(assistant, arguments.query, arguments.limit, MODES[arguments.mode], role_id)
    return {"results": RecalledSerializer(found, many=True).data}


TOOLS = {
    "promptx_action": Tool(
        "Take on one of the user's roles. Returns the prompt to follow, the user's standing "
        "preferences and their most connected memories. An unknown role lists the available ones.",
        ActionArguments,
        activate,
    ),
    "promptx_remember": Tool(
        "Save what the user wants remembered, in their own voice: 'I live in Taipei'. A repetition "
        "strengthens the earlier memory, and a contradiction replaces it. Saves all or nothing.",
        RememberArguments,
        save,
        only_reads=False,
    ),
    "promptx_recall": Tool(
        "Search the user's memories and past conversations. Returns the best matches first.",
        RecallArguments,
        search,
    ),
}
