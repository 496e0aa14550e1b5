"""Reads all of a conversation's branches."""

from conversations.errors import MessageNotFoundError, MessageSetAsideError
from conversations.models import Conversation, Message
from core.access import get_or_raise


def every_message(conversation: Conversation) -> list[Message]:
    """Of all branches, parents first. Each has its `parent_id`, which is None for an opening."""
    own = Message.objects.filter(conversation=conversation)
    messages = list(own.order_by("position", "created_at"))
    in_view = {message.position: message for message in messages if message.is_in_view}
    for position, message in in_view.items():
        message.parent = in_view.get(position - 1)
    return messages


def get_message(conversation: Conversation, message_id: str) -> Message:
    """From any branch."""
    own = Message.objects.filter(conversation=conversation)
    return get_or_raise(own, message_id, MessageNotFoundError)


def get_message_in_view(conversation: Conversation, message_id: str) -> Message:
    if not (message := get_message(conversation, message_id)).is_in_view:
        raise MessageSetAsideError(id=message_id)
    return message


def hidden_line_through(message: Message) -> list[str]:
    """The ids, in order, of its ancestors that are set aside, itself, and what last followed it."""
    aside = Message.objects.filter(conversation=message.conversation_id, branch__gt=Message.IN_VIEW)
    parents = dict(aside.filter(position__lt=message.position).values_list("pk", "parent"))
    ancestors, parent_id = [], message.parent_id
    while parent_id in parents:
        ancestors.append(parent_id)
        parent_id = parents[parent_id]
    onward = aside.filter(branch=message.branch, position__gte=message.position)
    return [*reversed(ancestors), *onward.values_list("pk", flat=True)]
