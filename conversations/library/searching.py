"""Finds a user's messages and titles, newest first."""

from dataclasses import dataclass
from datetime import datetime
from operator import attrgetter

from django.contrib.postgres.search import SearchQuery
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.urls import reverse

from conversations.library.filing import file_changed
from conversations.library.snippets import Part, snippet_of
from conversations.library.words import Wanted
from conversations.models import Conversation, Message
from conversations.models.search import SearchEntry
from core.models import User

MAX_OFFSET = 10_000


class Terms(SearchQuery):
    """Taken as they are: Postgres's parser would split them again, by other rules."""

    template = "%(expressions)s::tsquery"


@dataclass(frozen=True)
class Hit:
    conversation: Conversation
    # None if only the title matches.
    message: Message | None
    created_at: datetime
    snippet: list[Part]

    @property
    def url(self) -> str:
        path = reverse("chat", args=[self.conversation.pk])
        return f"{path}?message={self.message.pk}#{self.message.pk}" if self.message else path


@dataclass(frozen=True)
class Found:
    hits: list[Hit]
    next_offset: int | None = None


@dataclass(frozen=True)
class Place:
    time: datetime
    # A message's, or for a title its conversation's.
    id: str


def search(user: User, q: str, offset: int, limit: int) -> Found:
    if not (wanted := Wanted.of(q)):
        return Found([])
    # Whatever the worker has not got to yet.
    file_changed(user.conversations.all())
    end = offset + limit
    entries = SearchEntry.objects.filter(user=user, terms=Terms(wanted.tsquery))
    newest = entries.order_by("-created_at", "pk").values_list("created_at", "pk")
    rows = [*newest[: end + 1], *titled(user, wanted, entries)[: end + 1]]
    places = sorted((Place(*row) for row in rows), key=attrgetter("time"), reverse=True)
    has_more = end < len(places) and end <= MAX_OFFSET
    return Found(hits_at(places[offset:end], wanted), end if has_more else None)


def titled(
    user: User, wanted: Wanted, entries: QuerySet[SearchEntry]
) -> QuerySet[Conversation, tuple[datetime, str]]:
    """Most titles quote a message, which is then the better place to go to."""
    return (
        user.conversations.filter(*(Q(title__iregex=each) for each in wanted.patterns()))
        .filter(~Exists(entries.filter(message__conversation=OuterRef("pk"))), is_temporary=False)
        .order_by("-updated_at", "pk")
        .values_list("updated_at", "pk")
    )


def hits_at(places: list[Place], wanted: Wanted) -> list[Hit]:
    """Leaves out what has been deleted meanwhile."""
    ids = [place.id for place in places]
    messages = Message.objects.select_related("conversation").in_bulk(ids)
    conversations = Conversation.objects.in_bulk(ids)
    hits = []
    for place in places:
        if said := messages.get(place.id):
            hits.append(Hit(said.conversation, said, place.time, snippet_of(said.content, wanted)))
        elif named := conversations.get(place.id):
            hits.append(Hit(named, None, place.time, snippet_of(named.title, wanted)))
    return hits
