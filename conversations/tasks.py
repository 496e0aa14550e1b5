"""Background work. Each task is safe to run twice."""

from contextlib import suppress
from datetime import timedelta

from celery import shared_task
from django.db import transaction
from django.db.models import F
from django.utils import timezone

from conversations.models import Conversation, Event, Message
from conversations.turns import endings
from inference.errors import ModelNotReadyError
from memory.models import Passage
from memory.passages import passages_of

PARTIAL_EVENTS_KEPT = timedelta(days=1)


@shared_task
def index_conversation(conversation_id: str) -> None:
    # Until its turn is over, nobody knows whether a message was a command.
    waiting = Message.objects.filter(conversation=conversation_id, awaits_indexing=True).exclude(
        replies__status=Message.Status.RUNNING
    )
    rows = waiting.values(
        *("content", "conversation_id", "position", "sender", "role_id", "created_at"),
        message_id=F("pk"),
        assistant_id=F("conversation__assistant_id"),
    )
    for row in rows:
        passages = passages_of(**row)
        with transaction.atomic():
            locked = Conversation.objects.select_for_update(no_key=True).filter(pk=conversation_id)
            unclaimed = Message.objects.filter(pk=row["message_id"], awaits_indexing=True)
            if locked.exists() and unclaimed.update(awaits_indexing=False):
                Passage.objects.bulk_create(passages)


@shared_task
def index_missed_messages() -> None:
    waiting = Message.objects.filter(awaits_indexing=True).order_by()
    with suppress(ModelNotReadyError):
        for conversation_id in waiting.values_list("conversation_id", flat=True).distinct():
            index_conversation(conversation_id)


@shared_task
def interrupt_abandoned_turns() -> None:
    endings.interrupt_abandoned_turns()


@shared_task
def prune_events() -> None:
    """A late follower still gets each reply's whole text, in its `done` event."""
    Event.objects.filter(
        type__in=Event.PARTIAL_TYPES, message__created_at__lt=timezone.now() - PARTIAL_EVENTS_KEPT
    ).delete()
