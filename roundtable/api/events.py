"""A roundtable as it happens. Each event says how things stand, so none can be missed."""

from collections.abc import AsyncGenerator

from django.template.loader import render_to_string
from django.utils import translation

from conversations.events.hub import Payload, hub
from conversations.events.revoking import guarding
from core.access import get_or_raise
from core.accounts.credentials import Credentials
from core.db import in_thread
from roundtable.api.serializers import SpokenTurnSerializer, TableStateSerializer
from roundtable.errors import RoundtableNotFoundError
from roundtable.models import Roundtable
from roundtable.presenting import fragments_of

# How long a follower goes without news before it asks Postgres anyway.
PATIENCE = 3


class Follower:
    def __init__(
        self, table_id: str, credentials: Credentials, after: int | None, html: bool
    ) -> None:
        self.table_id, self.credentials, self.has_html = table_id, credentials, html
        self.position = after or 0
        self.language = translation.get_language()
        self.standing: object = None
        self.speaking: object = None
        self.is_over = False

    async def events(self) -> AsyncGenerator[Payload | None]:
        """Yields None after a silence, to keep the connection alive."""
        with hub.listening(self.table_id) as bell, guarding(bell, self.credentials) as alarm:
            while True:
                news = await in_thread(self.read)
                await alarm.heed()
                for event in news:
                    yield event
                if self.is_over:
                    return
                if not await bell.wait(PATIENCE):
                    yield None
                bell.take()

    def read(self) -> list[Payload]:
        table = get_or_raise(Roundtable.objects.all(), self.table_id, RoundtableNotFoundError)
        self.is_over = table.is_over
        with translation.override(self.language):
            news = self.new_turns(table)
            cause = table.error and table.error["error_message"]
            if self.standing != (standing := (table.stage, table.status, table.turn_count, cause)):
                self.standing = standing
                state = {"roundtable": TableStateSerializer(table).data}
                news.append(self.event("state", state, self.has_html and fragments_of(table)))
        if self.speaking != table.speaking:
            self.speaking = table.speaking
            news.append(self.event("speaking", {"seats": table.speaking}))
        return news

    def new_turns(self, table: Roundtable) -> list[Payload]:
        if table.turn_count <= self.position:
            return []
        news = []
        unseen = table.turns.filter(position__range=(self.position + 1, table.turn_count))
        for turn in unseen.select_related("seat"):
            self.position = turn.position
            html = self.has_html and render_to_string("roundtable/turn.html", {"turn": turn})
            news.append(self.event("turn", {"turn": SpokenTurnSerializer(turn).data}, html))
        return news

    def event(self, kind: str, body: Payload, html: object = None) -> Payload:
        return {"seq": self.position, "type": kind, **body} | ({"html": html} if html else {})
