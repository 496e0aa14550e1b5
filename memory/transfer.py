"""Memories as a file: exported as JSON, and imported from that or from a plain list."""

import json
import re
from collections.abc import Iterator
from typing import Annotated, Any

from django.utils import timezone
from django.utils.translation import gettext as _
from pydantic import AliasChoices, Field, ValidationError

from core.errors import InvalidInputError
from core.imports import AnyCase, Record, Text, Time, describe, json_in, text_in, tidied
from core.jobs.running import advance
from core.models import Job
from memory.models import Memory, Store
from memory.remembering import Draft, commit
from memory.store import locked
from roles.access import get_assistant
from roles.models import Assistant
from roles.roster import roster_of

FORMAT_VERSION = 1
MAX_ENTRIES = 200_000
BATCH = 50
EXPORTED = ("content", "type", "origin", "status", "is_pinned", "strength")
LOOKS_LIKE_JSON = re.compile(r'\s*(?:\{|\[\s*[{"\]])')
LIST_MARKER = re.compile(r"^\s*(?:[-*•]\s|\d{1,3}(?:[.)]\s|、))")
HEADING = re.compile(r"#+ .*|.*[:：]|[-=*_]{3,}")


class Entry(Record):
    content: Text = Field(validation_alias=AliasChoices("content", "memory", "text"))
    type: Annotated[Memory.Type | None, AnyCase] = None
    origin: Annotated[Memory.Origin, AnyCase] = Memory.Origin.SAVED
    status: Annotated[Memory.Status, AnyCase] = Memory.Status.ACTIVE
    is_pinned: bool | None = None
    strength: float | None = Field(None, ge=0, le=1)
    created_at: Time = None
    last_stated_at: Time = None
    # The slug of the role that learned it.
    role: Text = ""
    is_private: bool = False


def export(assistant: Assistant) -> str:
    roles, sealed = roster_of(assistant).by_id, Store.objects.get(pk=assistant.pk).sealed_role_ids
    entries = []
    memories = Memory.objects.filter(assistant=assistant).reverse()
    for row in memories.values(*EXPORTED, "created_at", "last_stated_at", "role").iterator():
        role = roles.get(row["role"])
        is_private = role.has_private_memory if role else row["role"] in sealed
        entry = row | {"role": role.slug if role else "", "is_private": is_private}
        entries.append(json.dumps(entry, ensure_ascii=False, default=lambda time: time.isoformat()))
    return f'{{"format_version": {FORMAT_VERSION}, "memories": [\n' + ",\n".join(entries) + "\n]}\n"


def entries_in(text: str) -> list[tuple[int, Any]]:
    """With their numbers in the file."""
    if not LOOKS_LIKE_JSON.match(text):
        lines = enumerate((line.strip() for line in text.splitlines()), 1)
        return [
            (n, LIST_MARKER.sub("", line))
            for n, line in lines
            if line and not HEADING.fullmatch(line)
        ]
    data = json_in(text)
    if isinstance(data, dict):
        data = tidied(data)
        if str(data.get("format_version", FORMAT_VERSION)) != str(FORMAT_VERSION):
            raise InvalidInputError(_("This file was written by a newer RoleCall."))
        data = data.get("memories", data.get("results"))
    if not isinstance(data, list):
        raise InvalidInputError(_("The file holds no list of memories."))
    return list(enumerate(data, 1))


def import_memories(job: Job) -> Iterator[None]:
    assistant = get_assistant(job.user, job.arguments["assistant_id"])
    with job.file.open("rb") as file:
        entries = entries_in(text_in(file.read()))
    if len(entries) > MAX_ENTRIES:
        raise InvalidInputError(_("A file can hold at most %s memories.") % MAX_ENTRIES)
    job.total = len(entries)
    job.result = job.result or {"created": 0, "known": 0, "rejected": []}
    for start in range(job.done, job.total, BATCH):
        batch, drafts = entries[start : start + BATCH], []
        for number, entry in batch:
            try:
                drafts.append(draft_of(assistant, entry))
            except InvalidInputError as error:
                job.result["rejected"].append({"row": number, "reason": str(error)})
        with locked(assistant.pk) as store:
            for draft in drafts:
                job.result["created" if add(store, assistant, draft) else "known"] += 1
            advance(job, len(batch))
        yield


def draft_of(assistant: Assistant, data: Any) -> Draft:
    try:
        entry = Entry.model_validate({"content": data} if isinstance(data, str) else data)
    except ValidationError as error:
        raise InvalidInputError(describe(error)) from None
    role = next((role for role in roster_of(assistant).roles if role.slug == entry.role), None)
    if entry.is_private and not (role and role.has_private_memory):
        cause = _("It is private to the role “%s”, which must first exist and have private memory.")
        raise InvalidInputError(cause % entry.role)
    now = timezone.now()
    return Draft.of(
        assistant.pk,
        **entry.model_dump(include=set(EXPORTED)),
        role_id=role and role.pk,
        created_at=entry.created_at,
        last_stated_at=min(entry.last_stated_at or entry.created_at or now, now),
        retired_at=None if entry.status == Memory.Status.ACTIVE else now,
    )


def add(store: Store, assistant: Assistant, draft: Draft) -> bool:
    """Return whether it was new. History is kept as history, and changes nothing in force."""
    memory = draft.memory
    same = Memory.objects.filter(subjects__overlap=memory.subjects, content=memory.content)
    if same.filter(status=memory.status).exists():
        return False
    if memory.is_active:
        return commit(store, assistant, draft) == memory
    memory.save()
    return True
