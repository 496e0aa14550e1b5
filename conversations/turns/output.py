"""Carries a reply's text and steps to Postgres, and only then to its followers."""

import asyncio
import json
from contextlib import suppress
from typing import Any

from conversations.events.appending import append, renew_lease
from conversations.events.hub import hub
from conversations.events.payloads import partial_payload
from conversations.models import Event, Message
from conversations.turns.turn import Turn, TurnOverError
from core.db import in_thread
from inference.reasoning import Kind, Piece

HEARTBEAT = 1

Step = dict[str, Any]


class Output:
    def __init__(self, turn: Turn) -> None:
        self.turn = turn
        self.reply = turn.reply
        self.unsaved: list[tuple[str, str]] = []
        self.ready = asyncio.Event()
        self.step_count = 0
        # The answer from model calls that have ended, and from the one under way.
        self.settled = ""
        self.current: list[str] = []

    @property
    def has_answer(self) -> bool:
        return bool(self.settled.strip() or "".join(self.current).strip())

    def add(self, piece: Piece) -> None:
        self.turn.meter.note_word()
        if piece.kind is Kind.ANSWER:
            separator = "\n\n" if self.settled and not self.current else ""
            self.current.append(separator + piece.text)
            self.queue(piece.kind.value, self.current[-1])
            return
        self.queue(piece.kind.value, piece.text)
        if piece.kind is Kind.RETRACTION:
            # It takes back the whole answer, of which only this call's part was reasoning.
            self.current.clear()
            if self.settled:
                self.queue(Kind.ANSWER.value, self.settled)

    def begin_paragraph(self) -> None:
        self.settled += "".join(self.current)
        self.current.clear()

    def begin_step(self, kind: str, name: str, **details: Any) -> Step:
        self.step_count += 1
        step = {
            "number": self.step_count,
            "kind": kind,
            "name": name,
            "status": "running",
        } | details
        self.queue(Event.Type.STEP.value, json.dumps(step))
        return step

    def end_step(self, step: Step, has_worked: bool, **details: Any) -> None:
        ended = step | {"status": "done" if has_worked else "failed"} | details
        self.queue(Event.Type.STEP.value, json.dumps(ended))

    def queue(self, kind: str, text: str) -> None:
        if self.unsaved and self.unsaved[-1][0] == kind != Event.Type.STEP:
            text = self.unsaved.pop()[1] + text
        self.unsaved.append((kind, text))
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
        unsaved, self.unsaved = self.unsaved, []
        self.ready.clear()
        for kind, text in unsaved:
            seq = await append(self.reply, kind, text)
            if seq is None:
                raise TurnOverError
            payload = partial_payload(seq, kind, self.reply.pk, text)
            hub.broadcast(self.reply.conversation_id, [payload])
        if notes := dict(self.turn.notes):
            await in_thread(Message.objects.filter(pk=self.reply.pk).update, **notes)
            # A database thread may have noted more meanwhile.
            for name, value in notes.items():
                if self.turn.notes[name] is value:
                    del self.turn.notes[name]
        return any(kind == Kind.ANSWER for kind, _text in unsaved)
