"""Decides where a conversation goes that has been imported before."""

from dataclasses import dataclass, field
from hashlib import blake2b

from django.db.models import F
from django.db.models.functions import Greatest

from conversations.importing.formats import Transcript
from conversations.models import Conversation, Message


@dataclass(frozen=True)
class Destination:
    conversation: Conversation
    transcript: Transcript
    # What its other versions hold, each with what forgetting has left of it.
    repeated: dict[str, str | None] = field(default_factory=dict)


def derived_id(prefix: str, *parts: object) -> str:
    return f"{prefix}_{blake2b(repr(parts).encode(), digest_size=12).hexdigest()}"


def message_id(conversation: Conversation, position: int) -> str:
    return derived_id("msg", conversation.pk, position)


def destination_of(
    fresh: Conversation, transcript: Transcript, versions: list[Conversation]
) -> Destination:
    """The version that it repeats or merely adds to, or else a place beside them."""
    same = next((version for version in versions if version == fresh), None)
    chosen = same or next((each for each in versions if make_room(each, fresh, transcript)), fresh)
    others = [version for version in versions if version != chosen]
    if others and chosen is fresh:
        # The one in the file may name what has been forgotten.
        fresh.title = others[0].title
    # Of two copies, the one that has been retold is read last.
    said = Message.objects.filter(conversation__in=others).order_by(
        F("retold").desc(nulls_first=True)
    )
    return Destination(chosen, transcript, dict(said.values_list("content", "retold")))


def make_room(version: Conversation, fresh: Conversation, transcript: Transcript) -> bool:
    """Reserve the places of the new messages, unless it differs or was continued here."""
    said = transcript.messages
    stored = version.messages.filter(position__lte=len(said))
    if any(
        (pk, content) != (message_id(version, position), said[position - 1].content)
        for pk, position, content in stored.values_list("pk", "position", "content")
    ):
        return False
    unchanged = Conversation.objects.filter(pk=version.pk, message_count=version.message_count)
    return len(said) <= version.message_count or bool(
        unchanged.update(
            message_count=len(said), updated_at=Greatest("updated_at", fresh.updated_at)
        )
    )
