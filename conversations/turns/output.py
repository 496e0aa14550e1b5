"""Carries a reply's text from the model to Postgres, and only then to its followers."""

import asyncio
from contextlib import suppress
from itertools import groupby
from operator import attrgetter

from conversations.events.hub import hub
from conversations.events.log import append_text, renew_lease
from conversations.events.payloads import text_payload
from conversations.models import Message
from conversations.turns.turn import Turn, TurnOverError
from core.db import in_thread
from inference.reasoning import Piece

HEARTBEAT = 1


class Output:
    def __init__(self, turn: Turn) -> None:
        self.turn = turn
        self.reply = turn.reply
        self.unsaved: list[Piece] = []
        self.ready = asyncio.Event()

    def add(self, piece: Piece) -> None:
        self.unsaved.append(piece)
        self.wake()

    def wake(self) -> None:
        self.ready.set()

    async def save_when_ready(self) -> bool:
        """Return whether text was saved. While the model is silent, keep the lease instead."""
        with suppress(TimeoutError):
            async with asyncio.timeout(HEARTBEAT):
                await self.ready.wait()
        if not self.ready.is_set() and not await in_thread(renew_lease, self.reply):
            raise TurnOverError
        return await self.save()

    async def save(self) -> bool:
        pieces, self.unsaved = self.unsaved, []
        self.ready.clear()
        for kind, run in groupby(pieces, attrgetter("kind")):
            text = "".join(piece.text for piece in run)
            seq = await in_thread(append_text, self.reply, Piece(kind, text))
            if seq is None:
                raise TurnOverError
            payload = text_payload(seq, kind, self.reply.pk, text)
            hub.broadcast(self.reply.conversation_id, [payload])
        if self.turn.notes:
            notes, self.turn.notes = self.turn.notes, {}
            await in_thread(Message.objects.filter(pk=self.reply.pk).update, **notes)
        return bool(pieces)
