"""The part of a conversation that fits in a prompt."""

from django.utils import timezone

from conversations.turns.turn import Turn
from core.db import rows_of
from inference.prompts import BYTES_PER_TOKEN, PromptMessage, estimate_tokens
from memory.access import known_to

MAX_MESSAGES = 400
# The window moves this many messages at a time, since each move empties the server's cache.
STEP = 8
# Of the room, the most that news of changes may take.
CHANGES_SHARE = 1 / 4

# Newest first. The running total keeps Postgres from unpacking text that cannot fit.
RECENT_MESSAGES = """
    SELECT position, sender, content, memory_ids FROM (
        SELECT position, sender, coalesce(retold, content) AS content, memory_ids,
            sum(octet_length(content)) OVER (ORDER BY position DESC) AS bytes
        FROM conversations_message
        WHERE conversation_id = %s AND branch = 0 AND position BETWEEN %s AND %s
            AND NOT is_left_out
    ) recent
    WHERE bytes <= %s
    ORDER BY position DESC
"""
SUCCESSORS = """
    WITH RECURSIVE stated AS (
        SELECT memory_id AS id FROM memory_source source
        JOIN conversations_message message ON message.id = message_id
        WHERE source.conversation_id = %s AND branch = 0
    ), later AS (
        SELECT superseded_by_id AS id FROM memory_memory
        WHERE id = ANY(ARRAY(SELECT id FROM stated) || %s::varchar[])
        UNION SELECT superseded_by_id FROM memory_memory JOIN later USING (id)
    )
    SELECT id FROM later WHERE id IS NOT NULL EXCEPT SELECT id FROM stated
"""


def recent_history(turn: Turn, room: int) -> tuple[list[PromptMessage], int]:
    """Return what fits of the earlier messages, and the position at which that begins."""
    message = turn.message
    first = end = message.position
    limits = (end - MAX_MESSAGES, end - 1, room * BYTES_PER_TOKEN)
    rows = rows_of(RECENT_MESSAGES, message.conversation_id, *limits)
    told = list({pk for *_, memory_ids in rows for pk in memory_ids})
    changed_at = turn.search.state.last_superseded_at
    may_be_outdated = rows and changed_at and changed_at > turn.conversation.created_at
    is_to_tell = may_be_outdated and turn.shares_memory
    changes = changes_since(turn, told, room * CHANGES_SHARE) if is_to_tell else ""
    room -= estimate_tokens(changes) if changes else 0
    for position, _sender, content, _memory_ids in rows:
        if (room := room - estimate_tokens(content)) < 0:
            break
        first = position
    stepped = first + (1 - first) % STEP
    if stepped <= (first + end) / 2:
        first = stepped
    history = [
        {"role": sender, "content": content}
        for position, sender, content, _memory_ids in reversed(rows)
        if position >= first and content
    ]
    if changes:
        history.append({"role": "user", "content": changes})
    return history, first


def changes_since(turn: Turn, told: list[str], room: float) -> str:
    """What has replaced, elsewhere, the facts that this conversation stated or was told."""
    if not (news := [pk for [pk] in rows_of(SUCCESSORS, turn.conversation.pk, told)]):
        return ""
    lines = []
    for memory in known_to(turn.conversation.assistant, turn.role.pk).filter(pk__in=news):
        line = f"{' '.join(memory.content.split())} ({timezone.localdate(memory.last_stated_at)})"
        if (room := room - estimate_tokens(line)) >= 0:
            lines.append(line)
            turn.note_memories([memory.pk])
    return (
        "\n- ".join(["Some of the above is out of date. This holds now:", *lines]) if lines else ""
    )
