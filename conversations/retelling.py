"""Keeps what was forgotten out of later prompts and titles. The transcript stays as it was."""

from django.db import transaction
from django.db.models import Q, QuerySet, Subquery

from conversations.models import Conversation, Message
from memory.mentions import Fact
from memory.models import Source, Store
from memory.store import remove_passages

MAX_RETOLD = 500


def messages_of(store: Store) -> QuerySet[Message]:
    return Message.objects.filter(conversation__assistant=store.pk)


def retell_without(store: Store, fact: Fact, linked: Q, message_ids: set[str]) -> None:
    own = messages_of(store).order_by("-created_at")
    finished = own.exclude(status=Message.Status.RUNNING).select_related("conversation")
    known = set(finished.filter(linked)[:MAX_RETOLD])
    unindexed = Subquery(own.filter(awaits_indexing=True).values("pk")[:MAX_RETOLD])
    replies = Q(pk__in=[])
    for message in known.union(finished.filter(Q(pk__in=message_ids) | Q(pk__in=unindexed))):
        retold = fact.struck_from(message.as_told, is_linked=message in known)
        if retold == message.as_told:
            continue
        Message.objects.filter(pk=message.pk).update(retold=retold)
        untitle(message, retold, fact)
        if message.is_from_user:
            # An imported reply is known only by its place.
            follows = Q(conversation=message.conversation_id, position=message.position + 1)
            replies |= Q(in_reply_to=message) | (follows & Q(in_reply_to=None))
    # Advice on insulin gives away diabetes without naming it.
    silence(store, own.filter(replies, sender=Message.Sender.ASSISTANT))


def silence(store: Store, messages: QuerySet[Message]) -> None:
    """With the replies that they got in other branches."""
    set_aside = Message.objects.filter(in_reply_to__in=messages, branch__gt=Message.IN_VIEW)
    for silenced in (set_aside, messages):
        remove_passages(store, Q(message__in=silenced))
        silenced.update(retold="")


def silence_everything(store: Store) -> None:
    own = messages_of(store)
    sources = Source.objects.filter(memory__assistant=store.pk).values("message")
    for message in own.filter(pk__in=sources, position=1).select_related("conversation"):
        untitle(message, "")
    silence(store, own.exclude(retold=""))


def untitle(message: Message, retold: str, fact: Fact | None = None) -> None:
    """Clear a title that quotes what the message has lost, or that names the fact."""
    title = message.conversation.title
    is_quotation = opens_with(message.content, title) and not opens_with(retold, title)
    if is_quotation or (fact and fact.is_in(title, is_linked=True)):
        unchanged = Conversation.objects.filter(pk=message.conversation_id, title=title)
        # A conversation's lock may not be taken under the store's.
        transaction.on_commit(lambda: unchanged.update(title=""))


def opens_with(content: str, title: str) -> bool:
    return " ".join(content.split()).startswith(title.removesuffix("…"))
