"""What the recall benchmarks do inside a running instance, through `rolecall shell`."""

import statistics
import time
from pathlib import Path

from django.db import connection
from django.db.models import F

from benchmarks import locomo
from core.accounts.actions import create_user, issue_token
from fallback.gate import Gate
from fallback.models import Purpose
from guides.answering.answers import trusts
from guides.models import Session
from guides.reading.questions import read_question
from memory.models import Passage, Store
from memory.recall.query import Query
from memory.recall.reminders import Audience, reminders
from memory.recall.search import Search, recall
from roles.models import Assistant
from roles.roster import roster_of
from talent.models import Candidate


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


def reminded_of(assistant_id: str, texts: list[str]) -> list[list[str]]:
    """For each text, the ids of what a new conversation's prompt would be given."""
    assistant = Assistant.objects.get(pk=assistant_id)
    audience = Audience(roster_of(assistant).default.pk, "new", first_position=1, is_trusted=True)
    searches = (Search(assistant, Query.of(text)) for text in texts)
    return [[item.id for item in reminders(search, audience)] for search in searches]


def copy_passages(source_id: str, assistant_id: str, count: int) -> None:
    """Copies spare embedding them again."""
    fields = [field for field in Passage._meta.fields if field.name not in ("id", "assistant")]
    columns = ", ".join(str(field.column) for field in fields)
    copy = f"""
        INSERT INTO memory_passage (assistant_id, {columns})
        SELECT %s, {columns} FROM memory_passage WHERE assistant_id = %s ORDER BY id LIMIT %s
    """
    with connection.cursor() as cursor:
        cursor.execute(copy, [assistant_id, source_id, count])
    Store.objects.filter(pk=assistant_id).update(additions=F("additions") + 1)


def grow_to(assistant_id: str, size: int) -> None:
    while (missing := size - Passage.objects.filter(assistant=assistant_id).count()) > 0:
        copy_passages(assistant_id, assistant_id, missing)


def add_crowd(source_id: str, users: int, passages: int) -> list[str]:
    """Return the tokens of new users, who each have copies of an assistant's passages."""
    crowd = [create_user(f"crowd-{number}") for number in range(users)]
    for user in crowd:
        copy_passages(source_id, user.assistants.get().pk, passages)
    return list(map(issue_token, crowd))


def time_decisions(session_id: str, queries: list[str]) -> list[float]:
    """In milliseconds: reading a question, finding the policy, and the gate's verdict."""
    session, times = Session.objects.get(pk=session_id), []
    for query in queries * 20:
        began = time.perf_counter()
        trusts(Gate(Purpose.GUIDES), session, is_plain=read_question(query).is_plain)
        times.append(1000 * (time.perf_counter() - began))
    return times


def awaits_embedding() -> bool:
    return Candidate.objects.filter(awaits_embedding=True).exists()
