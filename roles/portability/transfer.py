"""Exports a role as a file that stands alone, and imports such files."""

import re
from dataclasses import dataclass
from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _
from rest_framework.exceptions import ValidationError

from core.api.errors import invalid_input
from core.documents import split_tags, to_json, to_yaml
from core.errors import InvalidInputError
from core.text import storable
from inference.models import Provider
from roles.api.serializers import RoleSerializer
from roles.errors import UnreadableRoleFileError
from roles.models import Assistant, Role
from roles.portability import cards, formats
from roles.roster import resolved

FORMAT_VERSION = 1
WRITERS = {"yaml": to_yaml, "json": to_json}
PORTABLE_FIELDS = (
    *("name", "role_type", "description", "system_prompt", "welcome_message", "personality"),
    *("tone_style", "example_responses", "capabilities", "example_requests"),
    *("preferred_flow_mode", "stages", "tools", "model", "has_private_memory"),
)
PERSONALITY_FIELDS = ("tone", "verbosity", "expertise")
SYNONYMS = {"prompt": "system_prompt", "prompt_template": "system_prompt", "tags": "capabilities"}
CHOICES = ("role_type", "preferred_flow_mode", "tone", "verbosity")
TAG_LISTS = ("capabilities", "expertise", "tools")


@dataclass(frozen=True)
class Imported:
    roles: list[Role]
    unused_fields: list[str]


def export_role(role: Role, file_format: str) -> str:
    """What it inherits is written out, since the file's reader will not have those roles."""
    data = RoleSerializer(resolved([role])[0]).data
    definition = {name: data[name] for name in PORTABLE_FIELDS}
    return WRITERS[file_format]({"format_version": FORMAT_VERSION, **definition})


@transaction.atomic
def import_roles(assistant: Assistant | None, content: bytes) -> Imported:
    """All of the file's roles, or none."""
    data = formats.from_file(content)
    entries = data.get("roles", [data]) if isinstance(data, dict) else data
    if not (entries and isinstance(entries, list) and all(isinstance(e, dict) for e in entries)):
        raise UnreadableRoleFileError(_("The file holds no role: it needs a name and a prompt."))
    roles, unused_fields = [], []
    user = assistant.user.username if assistant else "User"
    for number, entry in enumerate(entries, 1):
        definition, unused = (
            cards.read_card(entry, user) if cards.is_card(entry) else read_own(entry)
        )
        serializer = RoleSerializer(data=definition)
        try:
            serializer.is_valid(raise_exception=True)
            roles.append(serializer.save(assistant=assistant))
        except (ValidationError, InvalidInputError) as error:
            faults = serializer.errors or getattr(error, "context", {}).get("fields", str(error))
            raise invalid_input({number: faults} if entries[1:] else faults) from error
        unused_fields += unused
    return Imported(roles, list(dict.fromkeys(map(storable, unused_fields))))


def read_own(entry: dict[str, Any]) -> tuple[dict[str, Any], list[str]]:
    fields = tidied(entry)
    if str(fields.pop("format_version", FORMAT_VERSION)).removesuffix(".0") != str(FORMAT_VERSION):
        raise UnreadableRoleFileError(_("This file was written by a newer RoleCall."))
    if isinstance(fields.get("personality"), dict):
        fields |= tidied(fields.pop("personality"))
    personality = {name: fields.pop(name) for name in PERSONALITY_FIELDS if name in fields}
    definition = {name: fields.pop(name) for name in PORTABLE_FIELDS if name in fields}
    # Another server's models are not ours.
    names = Provider.objects.values_list("name", flat=True)
    if "model" in definition and definition["model"] not in list(names):
        fields["model"] = definition.pop("model")
    return {"personality": personality} | definition, list(fields)


def tidied(entry: dict[Any, Any]) -> dict[str, Any]:
    """`System Prompt` and `systemPrompt` are `system_prompt`, and an empty field is no field."""
    fields = {}
    for key, value in entry.items():
        name = re.sub(r"(?<=[a-z])(?=[A-Z])|[ -]+", "_", str(key).strip()).lower()
        name = SYNONYMS.get(name, name)
        if isinstance(value, str) and name in CHOICES:
            value = value.strip().lower()
        elif isinstance(value, str) and name in TAG_LISTS:
            value = split_tags(value)
        if value is not None:
            fields[name] = value
    return fields
