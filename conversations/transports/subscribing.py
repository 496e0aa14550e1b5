from conversations.events.following import Follower, starting_point
from conversations.models import Conversation
from conversations.pages.live import with_html
from conversations.transports.sse import Events
from core.accounts.credentials import Credentials


def subscribe(
    conversation: Conversation, credentials: Credentials, after: int | None, html: bool
) -> Events:
    """A conversation's events, for as long as the credentials hold."""
    events = Follower(conversation.pk, starting_point(conversation, after), credentials).events()
    return with_html(events) if html else events
