"""What the recall benchmark does inside a running instance, through `rolecall shell`."""

import statistics
import time
from pathlib import Path

from django.db import connection
from django.db.models import F

from benchmarks import locomo
from core.accounts.actions import create_user, issue_token
from memory.models import Passage, Store
from memory.recall.search import recall
from roles.models import Assistant


def time_recall(path: str, assistant_ids: list[str]) -> float:
    """The median, in milliseconds."""
    seconds = []
    for assistant_id, sample in zip(assistant_ids, locomo.load(Path(path)), strict=True):
        assistant = Assistant.objects.get(pk=assistant_id)
        for question, _evidence in sample.questions:
            began = time.perf_counter()
            recall(assistant, question, locomo.LIMIT)
            seconds.append(time.perf_counter() - began)
    return 1000 * statistics.median(seconds)


def add_crowd(source_id: str, users: int, passages: int) -> list[str]:
    """Users with copies of an assistant's passages, which spares embedding them. Their tokens."""
    fields = [field for field in Passage._meta.fields if field.name not in ("id", "assistant")]
    columns = ", ".join(str(field.column) for field in fields)
    copy = f"""
        INSERT INTO memory_passage (assistant_id, {columns})
        SELECT %s, {columns} FROM memory_passage WHERE assistant_id = %s ORDER BY id LIMIT %s
    """
    tokens = []
    for number in range(users):
        user = create_user(f"crowd-{number}")
        assistant_id = user.assistants.get().pk
        with connection.cursor() as cursor:
            cursor.execute(copy, [assistant_id, source_id, passages])
        Store.objects.filter(pk=assistant_id).update(additions=F("additions") + 1)
        tokens.append(issue_token(user))
    return tokens
