"""Memories as a file: exported as JSON, and imported from that or from a table or a list."""

import json
from collections.abc import Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from typing import Annotated, Any

from django.utils import timezone, translation
from django.utils.translation import gettext as _
from pydantic import AliasChoices, Field, ValidationError

from core.errors import InvalidInputError
from core.imports import AnyCase, Record, Text, Time, describe, text_in
from core.jobs.running import advance
from core.models import Job
from memory.files import CONTENT_NAMES, FORMAT_VERSION, entries_in
from memory.models import Memory, Store
from memory.remembering import Draft, commit
from memory.store import locked
from roles.access import get_assistant
from roles.models import Assistant, Role
from roles.roster import roster_of

Rejection = dict[str, Any]

MAX_ENTRIES = 200_000
BATCH = 50
EXPORTED = ("content", "type", "origin", "status", "is_pinned", "strength")


class Entry(Record):
    content: Text = Field(validation_alias=AliasChoices(*CONTENT_NAMES))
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


def import_memories(job: Job) -> Iterator[None]:
    assistant = get_assistant(job.user, job.arguments["assistant_id"])
    with job.file.open("rb") as file:
        entries = entries_in(text_in(file.read()))
    if len(entries) > MAX_ENTRIES:
        raise InvalidInputError(_("A file can hold at most %s memories.") % MAX_ENTRIES)
    job.total = len(entries)
    job.result = job.result or {"created": 0, "known": 0, "rejected": []}
    roles = {role.slug: role for role in roster_of(assistant).roles}

    def drafted(number: int, data: Any) -> Draft | Rejection:
        with translation.override(job.language):
            try:
                return draft_of(assistant.pk, roles, data)
            except InvalidInputError as error:
                return {"row": number, "reason": str(error)}

    # Drafting is mostly embedding, so the next batch is drafted while this one is stored.
    with ThreadPoolExecutor(1, thread_name_prefix="import") as drafter:
        batches = (
            drafter.map(lambda entry: drafted(*entry), entries[start : start + BATCH])
            for start in range(job.done, job.total + BATCH, BATCH)
        )
        for batch, _next in pairwise(batches):
            store_batch(job, assistant, list(batch))
            yield


def store_batch(job: Job, assistant: Assistant, batch: list[Draft | Rejection]) -> None:
    with locked(assistant.pk) as store:
        for item in batch:
            if isinstance(item, Draft):
                job.result["created" if add(store, assistant, item) else "known"] += 1
            else:
                job.result["rejected"].append(item)
        advance(job, len(batch))


def draft_of(assistant_id: str, roles: Mapping[str, Role], data: Any) -> Draft:
    try:
        entry = Entry.model_validate({"content": data} if isinstance(data, str) else data)
    except ValidationError as error:
        raise InvalidInputError(describe(error)) from None
    role = roles.get(entry.role)
    if entry.is_private and not (role and role.has_private_memory):
        cause = _("It is private to the role “%s”, which must first exist and have private memory.")
        raise InvalidInputError(cause % entry.role)
    now = timezone.now()
    return Draft.of(
        assistant_id,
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
