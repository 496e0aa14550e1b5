"""One conversation as a file: Markdown to read, or JSON that the importer takes back."""

from typing import Any

from django.utils import timezone
from django.utils.text import slugify
from django.utils.translation import gettext as _

from conversations.branching import every_message
from conversations.markdown import escape
from conversations.models import Conversation, Message

# Of Chinese, this still fits the 255 bytes that file systems allow.
MAX_NAME_LENGTH = 60


def file_name(conversation: Conversation) -> str:
    return slugify(conversation.title, allow_unicode=True)[:MAX_NAME_LENGTH] or "conversation"


def as_data(conversation: Conversation) -> dict[str, Any]:
    """`messages` is the branch in view, and the only one that the importer reads."""
    every = every_message(conversation)
    return {
        "id": conversation.pk,
        "title": conversation.title,
        "is_pinned": conversation.is_pinned,
        "is_archived": conversation.is_archived,
        "created_at": conversation.created_at.isoformat(),
        "messages": [message_as_data(each) for each in every if each.is_in_view],
        "other_branches": [message_as_data(each) for each in every if not each.is_in_view],
    }


def message_as_data(message: Message) -> dict[str, Any]:
    return {
        "id": message.pk,
        "parent_id": message.parent_id,
        "sender": message.sender,
        "name": message.speaker,
        "role_name": message.role_display_name,
        "content": message.content,
        "reasoning": message.reasoning,
        "attachments": message.attachments,
        "status": message.status,
        "created_at": message.created_at.isoformat(),
    }


def as_markdown(conversation: Conversation) -> str:
    blocks = [f"# {escape(conversation.title or _('New chat'))}"]
    for message in conversation.messages.all():
        name = message.speaker or (_("You") if message.is_from_user else message.role_display_name)
        time = timezone.localtime(message.created_at)
        blocks += [
            f"## {escape(name)} · {time:%Y-%m-%d %H:%M}",
            "\n".join(f"- 📎 {escape(each['name'])}" for each in message.attachments),
            message.content.strip("\n"),
        ]
    return "\n\n".join(filter(None, blocks)) + "\n"
