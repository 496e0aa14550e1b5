from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from conversations.errors import ConversationNotFoundError
from conversations.events.log import ConversationLog
from conversations.models import Conversation, Event, Message
from inference.errors import ModelNotReadyError
from memory.recall import Query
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
    has_obeyed: bool = False
    # Fields of the reply that nobody needs before its first words, and so are saved after them.
    notes: dict[str, Any] = field(default_factory=dict)

    @property
    def conversation(self) -> Conversation:
        return self.reply.conversation

    @property
    def roster(self) -> Roster:
        return roster_of(self.conversation.assistant)

    @property
    def query(self) -> Query:
        try:
            return self.early_query.result()
        except ModelNotReadyError:
            return Query.of(self.message.content)

    def hand_to(self, role: Role, log: ConversationLog) -> None:
        self.role = role
        self.reply.wear(role)
        self.reply.begins_role = True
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
