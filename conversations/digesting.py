"""Makes finished messages recallable, and learns from the user's."""

from django.db.models import QuerySet

from conversations.models import Conversation, Message
from inference.endpoints import BUILTIN, current_endpoint, has_provider
from inference.metering import charged_to
from memory.commands.forgetting import is_off_the_record
from memory.learning import recurring, stated
from memory.models import Memory, Options
from memory.passages import Utterance, passages_of_message
from memory.reading.voice import begins_role_play, ends_role_play
from memory.remembering import commit
from memory.store import add_passages, locked
from roles.roster import roster_of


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
    replies = message.replies.values_list("role", flat=True)
    return (replies.last() if message.is_from_user else None) or message.role_id


def digest(conversation_id: str) -> list[str]:
    """Return the ids of the messages that there may be more to learn from."""
    conversations = Conversation.objects.select_related("assistant", "user__memory_options")
    conversation = conversations.filter(pk=conversation_id).first()
    if conversation is None:
        return []
    may_learn = conversation.user.memory_options.learns and not conversation.is_temporary
    messages = list(waiting().filter(conversation=conversation).select_related("in_reply_to"))
    return [each.pk for each in messages if digest_message(conversation, each, may_learn)]


def digest_message(conversation: Conversation, message: Message, may_learn: bool) -> bool:
    assistant, is_role_play = conversation.assistant, in_role_play(message)
    is_private = not may_learn or is_off_the_record((message.in_reply_to or message).content)
    is_confined = is_private or is_role_play or echoes_retired_memory(message)
    said = utterance_of(message, listener_of(message), is_confined=is_confined)
    teaches = said.is_from_user and not is_confined
    passages = passages_of_message(said)
    drafts = stated.by_rule(assistant.pk, said) if teaches else []
    with locked(assistant.pk) as store:
        unchanged = Message.in_view.filter(pk=message.pk, retold=message.retold)
        claimed = {"awaits_indexing": False, "is_role_play": is_role_play}
        if not unchanged.filter(awaits_indexing=True).update(**claimed):
            return False
        add_passages(store, passages)
        for draft in drafts:
            commit(store, assistant, draft)
    return teaches


def in_role_play(message: Message) -> bool:
    earlier = Message.in_view.filter(
        conversation=message.conversation_id,
        position__lt=message.position,
        sender=Message.Sender.USER,
        is_obeyed=False,
    )
    was_playing = bool(earlier.values_list("is_role_play", flat=True).last())
    return plays_on(message, was_playing)


def plays_on(message: Message, was_playing: bool) -> bool:
    if not message.is_from_user:
        return was_playing
    return not ends_role_play(message.content) if was_playing else begins_role_play(message.content)


def echoes_retired_memory(reply: Message) -> bool:
    """It was written from a memory that has been replaced or forgotten since."""
    in_force = Memory.objects.filter(pk__in=reply.memory_ids, status=Memory.Status.ACTIVE)
    return in_force.count() < len(reply.memory_ids)


def reflect(message_id: str) -> None:
    """The slower ways of learning."""
    messages = Message.in_view.select_related("conversation__assistant").filter(pk=message_id)
    if (message := messages.first()) is None:
        return
    assistant, said = message.conversation.assistant, utterance_of(message, listener_of(message))
    recurring.notice_patterns(assistant, said)
    role = roster_of(assistant).by_id.get(said.role_id)
    if not (role and stated.unrecognised(said.content) and (role.provider_id or has_provider())):
        return
    # The provider that answered the message, and so has already read it.
    endpoint, options = (
        current_endpoint(role.provider_id),
        Options.objects.get(pk=assistant.user_id),
    )
    if options.learns_with_model and endpoint.id not in (BUILTIN, *options.withheld_from):
        with charged_to(assistant.user_id):
            drafts = stated.by_model(assistant.pk, said, endpoint)
        with locked(assistant.pk) as store:
            if messages.filter(retold=message.retold).exists():
                for draft in drafts:
                    commit(store, assistant, draft)
