"""Everything after event N, from any process."""

from collections.abc import AsyncGenerator, Iterable, Iterator
from contextlib import aclosing, contextmanager
from itertools import accumulate

from conversations.errors import ConversationNotFoundError
from conversations.events.hub import Bell, Payload, hub
from conversations.events.payloads import stored_payloads
from conversations.events.revoking import Alarm, guarding
from conversations.models import Conversation, Event, Message
from conversations.turns.endings import interrupt_abandoned_turns
from core.accounts.credentials import Credentials
from core.db import in_thread, rows_of

BATCH_SIZE = 500
# A client that stops reading holds on to one batch.
BATCH_LENGTH = 200_000
NEXT_EVENTS = """
    SELECT seq, type, message_id, text FROM (
        SELECT *, sum(octet_length(text)) OVER (ORDER BY seq) AS length_so_far
        FROM conversations_event WHERE conversation_id = %s AND seq > %s ORDER BY seq LIMIT %s
    ) AS next WHERE length_so_far - octet_length(text) < %s ORDER BY seq
"""
# How long a follower goes without news of a turn before it asks Postgres anyway.
PATIENCE_IN_TURN = 2
# Between turns it asks nothing: `patrolling` does that for all at once.
KEEP_ALIVE_INTERVAL = 15

followers: set["Follower"] = set()


def starting_point(conversation: Conversation, after: int | None = None) -> int:
    """By default, the beginning of the running turn, or else now."""
    if after is not None:
        return min(after, conversation.last_seq)
    running = conversation.messages.filter(status=Message.Status.RUNNING)
    return min([conversation.last_seq, *running.values_list("after_seq", flat=True)])


class Follower:
    def __init__(self, conversation_id: str, after: int, credentials: Credentials) -> None:
        self.conversation_id = conversation_id
        self.seq = after
        self.credentials = credentials
        self.is_in_turn = False
        self.bell = Bell()

    @contextmanager
    def listening(self) -> Iterator[Alarm]:
        followers.add(self)
        try:
            with (
                hub.listening(self.conversation_id, self.bell),
                guarding(self.bell, self.credentials) as alarm,
            ):
                yield alarm
        finally:
            followers.remove(self)

    async def events(self) -> AsyncGenerator[Payload | None]:
        """Yields None after a silence, for transports that must keep a connection alive."""
        with self.listening() as alarm:
            news = [
                event
                for event in hub.openings.get(self.conversation_id, [])
                if event["seq"] > self.seq
            ]
            is_silent = False
            while True:
                expected = range(self.seq + 1, self.seq + 1 + len(news))
                if news and [event["seq"] for event in news] == list(expected):
                    batch, has_more = news, False
                else:
                    batch, has_more = await in_thread(self.read, check_turn=is_silent)
                await alarm.heed()
                for event in batch:
                    self.seq = event["seq"]
                    self.is_in_turn = event["type"] not in (Event.Type.DONE, *Event.NOTICE_TYPES)
                    yield event
                if is_silent and not batch:
                    yield None
                if has_more:
                    self.bell.ring()
                while not self.is_in_turn and not await self.bell.wait(KEEP_ALIVE_INTERVAL):
                    yield None
                is_silent = not await self.bell.wait(PATIENCE_IN_TURN)
                news = self.bell.take()

    def read(self, *, check_turn: bool) -> tuple[list[Payload], bool]:
        """The next batch, and whether there may be more."""
        if check_turn:
            self.is_in_turn = interrupt_abandoned_turns(self.conversation_id)
        rows = rows_of(NEXT_EVENTS, self.conversation_id, self.seq, BATCH_SIZE, BATCH_LENGTH)
        events = [
            Event(seq=seq, type=kind, message_id=message_id, text=text)
            for seq, kind, message_id, text in rows
        ]
        if not events and not Conversation.objects.filter(pk=self.conversation_id).exists():
            raise ConversationNotFoundError(id=self.conversation_id)
        payloads = stored_payloads(events)
        batch = payloads[: how_many_fit(map(length_of, payloads))]
        length = sum(len(event.text.encode()) for event in events)
        is_full = len(events) == BATCH_SIZE or length >= BATCH_LENGTH or len(batch) < len(payloads)
        return batch, bool(batch) and is_full


def length_of(payload: Payload) -> int:
    message = payload.get("message", {})
    return sum(len(message.get(part, "")) for part in ("content", "reasoning"))


def how_many_fit(lengths: Iterable[int]) -> int:
    """The one that crosses the limit is counted, so that a batch is never empty."""
    return 1 + sum(total < BATCH_LENGTH for total in accumulate(lengths))


async def follow_turn(
    reply: Message, credentials: Credentials, after: int | None = None
) -> AsyncGenerator[Payload | None]:
    """One turn's events, ending with its `done`."""
    start = reply.after_seq if after is None else max(reply.after_seq, min(after, reply.seq))
    if reply.status != Message.Status.RUNNING:
        start = min(start, reply.seq - 1)
    async with aclosing(Follower(reply.conversation_id, start, credentials).events()) as events:
        async for event in events:
            yield event
            if event and event["type"] == Event.Type.DONE and event["message"]["id"] == reply.pk:
                return
