"""Background work. Each task is safe to run twice."""

from contextlib import suppress
from datetime import timedelta

from celery import shared_task
from django.utils import timezone

from conversations import actions, digesting
from conversations.errors import ConversationNotFoundError
from conversations.library import filing, naming
from conversations.models import Conversation, Event
from conversations.titles import is_cut_short
from conversations.turns import endings
from core.threads import LocksByKey
from inference.errors import ModelNotReadyError

PARTIAL_EVENTS_KEPT = timedelta(days=1)
TEMPORARY_CHATS_KEPT = timedelta(days=1)
# What a worker has missed for longer is filed by its user's next search.
RECENTLY = timedelta(hours=1)

# Or every thread of a worker that has fallen behind would embed the same messages.
digesting_locks = LocksByKey()


@shared_task
def digest_conversation(conversation_id: str) -> None:
    with digesting_locks[conversation_id]:
        filing.file(conversation_id)
        instructive = digesting.digest(conversation_id)
    if any(is_cut_short(said.content) for said in instructive):
        naming.name_by_model(conversation_id)
    for said in instructive:
        reflect(said.message_id)


@shared_task
def reflect(message_id: str) -> None:
    digesting.reflect(message_id)


@shared_task
def digest_missed_messages() -> None:
    # Commands and features answer without telling the worker.
    filing.file_changed(Conversation.objects.filter(updated_at__gt=timezone.now() - RECENTLY))
    waiting = digesting.waiting().order_by()
    with suppress(ModelNotReadyError):
        for conversation_id in waiting.values_list("conversation_id", flat=True).distinct():
            digest_conversation(conversation_id)


@shared_task
def interrupt_abandoned_turns() -> None:
    endings.interrupt_abandoned_turns()


@shared_task
def prune_events() -> None:
    """A late follower still gets each reply's whole text, in its `done` event."""
    Event.objects.filter(
        type__in=Event.PARTIAL_TYPES, message__created_at__lt=timezone.now() - PARTIAL_EVENTS_KEPT
    ).delete()


@shared_task
def delete_temporary_chats() -> None:
    idle_since = timezone.now() - TEMPORARY_CHATS_KEPT
    for conversation in Conversation.objects.filter(is_temporary=True, updated_at__lt=idle_since):
        with suppress(ConversationNotFoundError):
            actions.delete_conversation(conversation)
