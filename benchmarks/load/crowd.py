"""Users who each remember 1,000 things. This runs with an instance's database."""

from django.db import connection

from benchmarks.first_token import remark
from benchmarks.signing_in import cookies_for
from core.accounts.actions import create_user
from memory.models import Memory, Passage, Store
from memory.remembering import remember

MEMORIES = 1000


def add(count: int) -> list[str]:
    """Return their cookies."""
    users = [create_user(f"crowd-{number}") for number in range(count)]
    first, *others = (user.assistants.get() for user in users)
    for number in range(MEMORIES):
        remember(first, f"{remark()} on day {number}")
    for number, assistant in enumerate(others):
        copy_memories(first.pk, assistant.pk, f"_{number}")
    with connection.cursor() as cursor:
        cursor.execute("ANALYZE")
    return ["; ".join(map("=".join, cookies_for(user.username).items())) for user in users]


def copy_memories(source_id: str, assistant_id: str, suffix: str) -> None:
    """Copies spare embedding them again."""
    memories = list(Memory.objects.filter(assistant=source_id))
    passages = list(Passage.objects.filter(assistant=source_id).order_by("id"))
    for memory in memories:
        memory.pk, memory.assistant_id = memory.pk + suffix, assistant_id
    for passage in passages:
        passage.pk, passage.assistant_id = None, assistant_id
        passage.memory_id = f"{passage.memory_id}{suffix}"
    Memory.objects.bulk_create(memories)
    Passage.objects.bulk_create(passages)
    Store.objects.filter(pk=assistant_id).update(additions=1)
