from conversations.errors import ConversationNotFoundError
from conversations.models import Conversation
from core.access import get_or_raise
from core.models import User


def get_conversation(user: User, conversation_id: str) -> Conversation:
    return get_or_raise(user.conversations.all(), conversation_id, ConversationNotFoundError)
