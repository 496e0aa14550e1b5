from django.db import transaction

from conversations.events.hub import hub
from conversations.events.log import ConversationLog
from conversations.models import Conversation, Event, Message
from conversations.models.search import TitleSource
from memory.forgetting import forget_conversation
from roles.choosing.lessons import unlearn
from roles.choosing.routers import prepare_soon
from roles.models import Assistant
from roles.roster import roster_of


def create_conversation(assistant: Assistant, *, is_temporary: bool = False) -> Conversation:
    prepare_soon(assistant.pk)
    return Conversation.objects.create(
        user_id=assistant.user_id,
        assistant=assistant,
        role=roster_of(assistant).default,
        is_temporary=is_temporary,
    )


def open_with(assistant: Assistant, title: str, message: str, reply: str) -> Conversation:
    """A conversation whose first exchange is given. Nothing is learned or recalled from that."""
    with transaction.atomic(), ConversationLog.open(create_conversation(assistant).pk) as log:
        log.conversation.title = title
        log.record(Event.Type.MESSAGE, log.new_message(Message.Sender.USER, content=message))
        log.record(Event.Type.DONE, log.new_message(Message.Sender.ASSISTANT, content=reply))
    return log.conversation


def rename_conversation(conversation: Conversation, title: str) -> None:
    Conversation.objects.filter(pk=conversation.pk).update(title=title)


@transaction.atomic
def name_conversation(conversation: Conversation, title: str) -> None:
    """As the user wants it, which no automatic title replaces. A blank one asks for those again."""
    Conversation.objects.filter(pk=conversation.pk).update(title=title, is_named=bool(title))
    TitleSource.objects.filter(conversation=conversation).delete()


def shelve_conversation(conversation: Conversation, **flags: bool) -> None:
    """Pin or archive it, or undo that. It keeps its place in time."""
    Conversation.objects.filter(pk=conversation.pk).update(**flags)


def delete_conversation(conversation: Conversation) -> None:
    """A running turn ends by itself, when its next write finds nothing to write to."""
    unlearn(conversation.assistant_id, source=conversation.pk)
    with ConversationLog.open(conversation.pk) as log:
        transaction.on_commit(lambda: hub.announce(conversation.pk))
        forget_conversation(conversation.assistant_id, conversation.pk)
        Conversation.objects.filter(pk=log.conversation.pk).delete()
