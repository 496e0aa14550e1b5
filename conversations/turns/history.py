"""The part of a conversation that fits in a prompt."""

from django.db import connection

from conversations.models import Message
from inference.prompts import BYTES_PER_TOKEN, PromptMessage, estimate_tokens

MAX_MESSAGES = 400
# The window moves this many messages at a time, since each move empties the server's cache.
STEP = 8

# Newest first. The running total keeps Postgres from unpacking text that cannot fit.
RECENT_MESSAGES = """
    SELECT position, sender, content FROM (
        SELECT position, sender, coalesce(retold, content) AS content,
            sum(octet_length(content)) OVER (ORDER BY position DESC) AS bytes
        FROM conversations_message
        WHERE conversation_id = %s AND position BETWEEN %s AND %s AND NOT is_left_out
    ) recent
    WHERE bytes <= %s
    ORDER BY position DESC
"""


def recent_history(message: Message, room: int) -> tuple[list[PromptMessage], int]:
    """Return what fits of the messages before this one, and the position at which that begins."""
    first = end = message.position
    with connection.cursor() as cursor:
        limits = [end - MAX_MESSAGES, end - 1, room * BYTES_PER_TOKEN]
        cursor.execute(RECENT_MESSAGES, [message.conversation_id, *limits])
        rows = cursor.fetchall()
    for position, _sender, content in rows:
        if (room := room - estimate_tokens(content)) < 0:
            break
        first = position
    stepped = first + (1 - first) % STEP
    if stepped <= (first + end) / 2:
        first = stepped
    history = [
        {"role": sender, "content": content}
        for position, sender, content in reversed(rows)
        if position >= first and content
    ]
    return history, first
