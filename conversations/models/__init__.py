from conversations.models import search, usage
from conversations.models.attachments import Attachment, Clipping
from conversations.models.chat import (
    MAX_MESSAGE_LENGTH,
    MAX_TITLE_LENGTH,
    Conversation,
    Event,
    Message,
    Transition,
)
from conversations.models.tools import McpServer, ToolSetting, ToolSource

__all__ = [
    "MAX_MESSAGE_LENGTH",
    "MAX_TITLE_LENGTH",
    "Attachment",
    "Clipping",
    "Conversation",
    "Event",
    "McpServer",
    "Message",
    "ToolSetting",
    "ToolSource",
    "Transition",
    "search",
    "usage",
]
