from conversations.models import Conversation


def check_quota(conversation: Conversation) -> None:
    """Raise if its user may take no more turns."""
