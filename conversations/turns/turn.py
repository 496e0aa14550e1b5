from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property

from conversations.errors import ConversationNotFoundError
from conversations.events.log import ConversationLog
from conversations.models import Conversation, Message
from memory.recall import Query


class TurnOverError(Exception):
    """The turn was ended elsewhere: stopped, given up for dead, or its conversation deleted."""


@dataclass
class Turn:
    message: Message
    reply: Message

    @property
    def conversation(self) -> Conversation:
        return self.reply.conversation

    @cached_property
    def query(self) -> Query:
        return Query.of(self.message.content)

    @contextmanager
    def writing(self) -> Iterator[ConversationLog]:
        """Lock the conversation and refresh the reply, provided that it is still ours."""
        try:
            with ConversationLog.open(self.reply.conversation_id) as log:
                running = log.running_reply()
                if running != self.reply or running is None:
                    raise TurnOverError
                self.reply = running
                yield log
        except ConversationNotFoundError:
            raise TurnOverError from None
