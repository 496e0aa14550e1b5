"""Makes finished messages recallable, and learns from the user's."""

from collections.abc import Iterator
from typing import NamedTuple

from django.db.models import F, QuerySet

from conversations.models import Conversation, Message
from core.db import rows_of
from inference.endpoints import BUILTIN, Endpoint, current_endpoint, has_provider
from inference.metering import charged_to
from memory.commands.forgetting import is_off_the_record
from memory.learning import recurring, stated
from memory.models import Memory, Options, Passage
from memory.passages import Utterance, passages_of_message
from memory.reading.voice import begins_role_play, ends_role_play
from memory.remembering import Draft, commit
from memory.store import add_passages, locked
from roles.models import Assistant
from roles.roster import roster_of

BATCH = 20
# Unless it has been set aside, retold or digested since it was read.
CLAIM = """
    UPDATE conversations_message SET awaits_indexing = false, is_role_play = %s
    WHERE id = %s AND branch = 0 AND awaits_indexing AND retold IS NOT DISTINCT FROM %s
    RETURNING id
"""
WAS_ROLE_PLAY = """
    SELECT is_role_play FROM conversations_message
    WHERE conversation_id = %s AND branch = 0 AND position < %s
        AND sender = 'user' AND NOT is_obeyed
    ORDER BY position DESC LIMIT 1
"""


def waiting() -> QuerySet[Message]:
    # Until its turn is over, nobody knows whether a message was a command.
    return Message.in_view.filter(awaits_indexing=True).exclude(
        replies__status=Message.Status.RUNNING
    )


def utterance_of(message: Message, role_id: str = "", *, is_confined: bool = False) -> Utterance:
    return Utterance(
        message_id=message.pk,
        conversation_id=message.conversation_id,
        position=message.position,
        role_id=role_id or message.role_id,
        is_from_user=message.is_from_user,
        speaker=message.speaker,
        content=message.as_told,
        created_at=message.created_at,
        is_confined=is_confined,
    )


def listener_of(message: Message) -> str:
    """A user's message wears the role of before it was read, not the one that answered."""
    if not message.is_from_user:
        return message.role_id
    return message.replies.values_list("role", flat=True).last() or message.role_id


def provider_of(assistant: Assistant, listener_id: str) -> Endpoint | None:
    """The one that answered a message, and so has already read it."""
    role = roster_of(assistant).by_id.get(listener_id)
    if role and (role.provider_id or has_provider()):
        return current_endpoint(role.provider_id)
    return None


class Digested(NamedTuple):
    message: Message
    said: Utterance
    passages: list[Passage]
    drafts: list[Draft]


def digest(conversation_id: str) -> list[Utterance]:
    """Return what there may be more to learn from."""
    conversations = Conversation.objects.select_related("assistant").filter(pk=conversation_id)
    conversation = conversations.annotate(learns=F("user__memory_options__learns")).first()
    if conversation is None:
        return []
    may_learn = conversation.learns and not conversation.is_temporary
    messages = waiting().filter(conversation=conversation)
    instructive = []
    while batch := list(messages[:BATCH]):
        instructive += keep(conversation.assistant, list(read(conversation, batch, may_learn)))
        if len(batch) < BATCH:
            break
        messages = messages.filter(position__gt=batch[-1].position)
    return instructive


def read(conversation: Conversation, batch: list[Message], may_learn: bool) -> Iterator[Digested]:
    """A message and its reply usually come together, and then tell all about each other."""
    by_id = {message.pk: message for message in batch}
    listeners = {message.in_reply_to_id: message.role_id for message in batch}
    by_position = {message.position: message for message in batch}
    for message in batch:
        before = by_position.get(message.position - 1)
        was_playing = before.is_role_play if before else was_role_play_before(message)
        message.is_role_play = plays_on(message, was_playing)
        question = by_id.get(message.in_reply_to_id or "") or message.in_reply_to or message
        is_private = not may_learn or is_off_the_record(question.content)
        is_confined = is_private or message.is_role_play or echoes_retired_memory(message)
        listener = listeners.get(message.pk) or listener_of(message)
        said = utterance_of(message, listener, is_confined=is_confined)
        drafts = stated.by_rule(conversation.assistant_id, said) if teaches(said) else []
        yield Digested(message, said, passages_of_message(said), drafts)


def keep(assistant: Assistant, batch: list[Digested]) -> list[Utterance]:
    with locked(assistant.pk) as store:
        claimed = [each for each in batch if claim(each.message)]
        add_passages(store, [passage for each in claimed for passage in each.passages])
        for draft in (draft for each in claimed for draft in each.drafts):
            commit(store, assistant, draft)
    return [each.said for each in claimed if teaches(each.said)]


def claim(message: Message) -> bool:
    return bool(rows_of(CLAIM, message.is_role_play, message.pk, message.retold))


def teaches(said: Utterance) -> bool:
    return said.is_from_user and not said.is_confined


def was_role_play_before(message: Message) -> bool:
    return any(row[0] for row in rows_of(WAS_ROLE_PLAY, message.conversation_id, message.position))


def plays_on(message: Message, was_playing: bool) -> bool:
    if not message.is_from_user:
        return was_playing
    return not ends_role_play(message.content) if was_playing else begins_role_play(message.content)


def echoes_retired_memory(reply: Message) -> bool:
    """It was written from a memory that has been replaced or forgotten since."""
    if not reply.memory_ids:
        return False
    in_force = Memory.objects.filter(pk__in=reply.memory_ids, status=Memory.Status.ACTIVE)
    return in_force.count() < len(reply.memory_ids)


def reflect(message_id: str) -> None:
    """The slower ways of learning."""
    messages = Message.in_view.select_related("conversation__assistant").filter(pk=message_id)
    if (message := messages.first()) is None:
        return
    assistant, said = message.conversation.assistant, utterance_of(message, listener_of(message))
    recurring.notice_patterns(assistant, said)
    endpoint = provider_of(assistant, said.role_id) if stated.unrecognised(said.content) else None
    if endpoint is None:
        return
    options = Options.objects.get(pk=assistant.user_id)
    if options.learns_with_model and endpoint.id not in (BUILTIN, *options.withheld_from):
        with charged_to(assistant.user_id):
            drafts = stated.by_model(assistant.pk, said, endpoint)
        with locked(assistant.pk) as store:
            if messages.filter(retold=message.retold).exists():
                for draft in drafts:
                    commit(store, assistant, draft)
