from collections.abc import Iterable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from django.utils import translation

from conversations.errors import ConversationNotFoundError
from conversations.events.log import ConversationLog
from conversations.models import Conversation, Event, Message
from conversations.turns.brief import Brief
from conversations.usage.meter import Meter
from inference.errors import ModelNotReadyError
from inference.text import language_of
from memory.recall.query import Query
from memory.recall.search import Search
from roles.models import Role
from roles.roster import Roster, roster_of


class TurnOverError(Exception):
    """The turn was ended elsewhere: stopped, given up for dead, or its conversation deleted."""


@dataclass
class Turn:
    message: Message
    reply: Message
    role: Role
    early_query: Future[Query]
    brief: Brief | None = None
    meter: Meter = field(default_factory=Meter)
    # The user has said which role should have answered.
    is_corrected: bool = False
    has_obeyed: bool = False
    has_chosen: bool = False
    # Neither learned from nor recalled.
    is_off_record: bool = False
    started_search: Search | None = None
    endpoint_id: str = ""
    memory_ids: list[str] = field(default_factory=list)
    # What the assistant's PromptX server recalled.
    quotes: list[str] = field(default_factory=list)
    stage_state: dict[str, Any] | None = None
    # Fields of the reply that nobody needs before its first words, and so are saved after them.
    notes: dict[str, Any] = field(default_factory=dict)

    @property
    def conversation(self) -> Conversation:
        return self.reply.conversation

    @property
    def model_options(self) -> dict[str, Any]:
        return self.brief.options if self.brief else {}

    @property
    def is_for_program(self) -> bool:
        return bool(self.brief and self.brief.is_for_program)

    @property
    def roster(self) -> Roster:
        return roster_of(self.conversation.assistant)

    @property
    def language(self) -> str:
        return language_of(self.message.content, fallback=translation.get_language() or "")

    @property
    def query(self) -> Query:
        try:
            return self.early_query.result()
        except ModelNotReadyError:
            return Query.of(self.message.content)

    @property
    def search(self) -> Search:
        if not self.started_search:
            # The store is read while the message is still being embedded.
            self.started_search = Search(self.conversation.assistant, lambda: self.query)
        return self.started_search

    @property
    def shares_memory(self) -> bool:
        """With the model that answers."""
        is_withheld = self.endpoint_id in self.search.state.withheld_from
        return not (is_withheld or self.conversation.is_temporary)

    def note_memories(self, ids: Iterable[str]) -> None:
        if added := [pk for pk in ids if pk not in self.memory_ids]:
            self.notes["memory_ids"] = self.memory_ids = self.memory_ids + added

    def hand_to(self, role: Role, log: ConversationLog) -> None:
        # A conversation's first reply is no change from anything that the user has seen.
        is_news = self.message.position > 1 or not self.reply.is_auto
        self.reply.begins_role = is_news and role != self.role
        self.role = role
        self.reply.wear(role)
        log.record(Event.Type.ROLE, self.reply)

    @contextmanager
    def writing(self) -> Iterator[ConversationLog]:
        """Lock the conversation and refresh the reply, provided that it is still ours."""
        try:
            with ConversationLog.open(self.reply.conversation_id) as log:
                running = log.running_reply()
                if running is None or running != self.reply:
                    raise TurnOverError
                self.reply = running
                yield log
        except ConversationNotFoundError:
            raise TurnOverError from None
