"""Keeps each process's indexes in step with Postgres, within a fixed amount of memory."""

import threading
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

import numpy as np
from cachetools import LRUCache
from django.db import transaction

from core.db import rows_of
from core.threads import LocksByKey
from inference.embeddings import DIMENSIONS, MODEL_NAME
from memory.recall.index import BLOCK_ROWS, Index
from roles.errors import AssistantNotFoundError

# Of one assistant's passages, and of all that a process holds at once: about 250 MB.
MAX_PASSAGES = 500_000
# What an index costs before it holds anything, in passages.
OVERHEAD = 10

# SQL, because every message waits for these and the ORM is slower to build than to run them.
STATE = """
    SELECT additions, removals, sealed_role_ids, withheld_from, EXISTS (
        SELECT FROM memory_promptxlink link WHERE link.assistant_id = roles_assistant.id AND is_up
    ), last_superseded_at
    FROM memory_store
    JOIN roles_assistant ON roles_assistant.id = assistant_id
    JOIN memory_options USING (user_id)
    WHERE assistant_id = %s
"""
# Another model's vector counts as nought, which leaves the passage to be found by its words.
VECTOR = f"""halfvec_send(CASE embedding_model WHEN %s THEN embedding
    ELSE array_fill(0, ARRAY[{DIMENSIONS}])::halfvec END)"""
NEW_PASSAGES = f"""
    SELECT id, coalesce(memory_id, conversation_id), role_id, speaker,
        extract(epoch FROM created_at)::bigint, position, traits, terms, {VECTOR}
    FROM memory_passage WHERE assistant_id = %s AND id > %s
    ORDER BY id LIMIT %s
"""
PASSAGE_IDS = """
    SELECT string_agg(int8send(id), '') FROM memory_passage WHERE assistant_id = %s
"""


@dataclass(frozen=True)
class State:
    additions: int
    removals: int
    sealed_role_ids: list[str]
    withheld_from: list[str]
    has_promptx: bool
    last_superseded_at: datetime | None


@dataclass(frozen=True)
class Loaded:
    additions: int = 0
    removals: int = 0
    index: Index = field(default_factory=Index)


loaded: LRUCache[str, Loaded] = LRUCache(
    MAX_PASSAGES + OVERHEAD, getsizeof=lambda entry: len(entry.index) + OVERHEAD
)
loaded_lock = threading.Lock()
# So that requests which arrive together do not each load the same large index.
loading_locks = LocksByKey()


def state_of(assistant_id: str) -> State:
    for row in rows_of(STATE, assistant_id):
        return State(*row)
    raise AssistantNotFoundError(id=assistant_id)


def index_of(assistant_id: str, state: State) -> Index:
    """At least as new as the state."""
    with loading_locks[assistant_id]:
        with loaded_lock:
            known = loaded.get(assistant_id) or Loaded()
        if known.additions >= state.additions and known.removals >= state.removals:
            return known.index
        index = known.index
        if len(index) and known.removals < state.removals:
            index = without_removed(assistant_id, index)
        if known.additions < state.additions:
            index = with_added(assistant_id, index)
        # What a transaction has added or removed may yet be rolled back.
        entry = Loaded(state.additions, state.removals, index)
        transaction.on_commit(lambda: keep(assistant_id, entry))
        return index


def keep(assistant_id: str, entry: Loaded) -> None:
    with loaded_lock:
        loaded[assistant_id] = entry


def without_removed(assistant_id: str, index: Index) -> Index:
    [[packed]] = rows_of(PASSAGE_IDS, assistant_id)
    return index.keeping(np.isin(index["id"], np.frombuffer(packed or b"", ">i8")))


def with_added(assistant_id: str, index: Index) -> Index:
    index = Index.joining([index, *parts_after(assistant_id, int(index["id"].max(initial=0)))])
    if (surplus := len(index) - MAX_PASSAGES) <= 0:
        return index
    # The oldest messages make room.
    order = np.lexsort([index["time"], index["position"] == 0])
    return index.keeping(~np.isin(np.arange(len(index)), order[:surplus]))


def parts_after(assistant_id: str, last_id: int) -> Iterator[Index]:
    while rows := rows_of(NEW_PASSAGES, MODEL_NAME, assistant_id, last_id, BLOCK_ROWS):
        yield index_from(rows)
        if len(rows) < BLOCK_ROWS:
            return
        last_id = rows[-1][0]


def index_from(rows: Sequence[tuple[Any, ...]]) -> Index:
    # Each vector comes after a header as long as two of its numbers.
    halves = np.frombuffer(b"".join(row[-1] for row in rows), ">f2").reshape(-1, 2 + DIMENSIONS)
    return Index.of([row[:-1] for row in rows], halves[:, 2:])
