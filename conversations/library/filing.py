"""Brings a conversation's search entries and title up to date, away from the turn itself."""

from collections.abc import Iterable
from contextlib import suppress

from django.db.models import F, Q, QuerySet

from conversations.errors import ConversationNotFoundError
from conversations.events.log import ConversationLog
from conversations.library.naming import name_after_subject
from conversations.library.words import tsvector_of
from conversations.models import Conversation, Message
from conversations.models.search import Filing, SearchEntry

BATCH = 500


def file_changed(conversations: QuerySet[Conversation]) -> None:
    # What was imported has no events, and was entered as it came in.
    is_behind = Q(filing=None, last_seq__gt=0) | Q(last_seq__gt=F("filing__seq"))
    changed = conversations.filter(is_behind, is_temporary=False)
    for conversation_id in changed.order_by().values_list("pk", flat=True):
        file(conversation_id)


def file(conversation_id: str) -> None:
    with suppress(ConversationNotFoundError), ConversationLog.open(conversation_id) as log:
        if not log.conversation.is_temporary:
            file_locked(log.conversation)


def file_locked(conversation: Conversation) -> None:
    unentered = Message.objects.filter(conversation=conversation, search_entry=None)
    ended = unentered.exclude(status=Message.Status.RUNNING).only("content", "created_at")
    enter(conversation.user_id, ended.order_by())
    name_after_subject(conversation)
    Filing(conversation=conversation, seq=conversation.last_seq).save()


def enter(user_id: int, messages: Iterable[Message]) -> None:
    entries = (
        SearchEntry(
            message=each,
            user_id=user_id,
            created_at=each.created_at,
            terms=tsvector_of(each.content),
        )
        for each in messages
    )
    SearchEntry.objects.bulk_create(entries, BATCH, ignore_conflicts=True)


def enter_again(message: Message) -> None:
    SearchEntry.objects.filter(message=message).update(terms=tsvector_of(message.content))
