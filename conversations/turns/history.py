"""The part of a conversation that fits in a prompt."""

from django.db.models import Exists, OuterRef

from conversations.models import Message
from inference.prompts import PromptMessage, estimate_tokens

MAX_MESSAGES = 400
# The window moves this many messages at a time, since each move empties the server's cache.
STEP = 8


def recent_history(message: Message, room: int) -> tuple[list[PromptMessage], int]:
    """Return the messages before this one, and the position at which they begin."""
    retried = Message.objects.filter(
        in_reply_to=OuterRef("in_reply_to"), position__gt=OuterRef("position")
    )
    earlier = Message.objects.filter(
        ~Exists(retried),
        conversation=message.conversation_id,
        position__range=(message.position - MAX_MESSAGES, message.position - 1),
    )
    rows = list(earlier.order_by("-position").values_list("position", "sender", "content"))
    first = max(1, message.position - MAX_MESSAGES)
    for position, _sender, content in rows:
        room -= estimate_tokens(content)
        if room < 0:
            first = position + 1
            break
    stepped = first + (1 - first) % STEP
    if stepped <= (first + message.position) / 2:
        first = stepped
    history = [
        {"role": sender, "content": content}
        for position, sender, content in reversed(rows)
        if position >= first and content
    ]
    return history, first
