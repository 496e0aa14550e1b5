"""Runs a roundtable on the worker's event loop, where it occupies none of the worker's threads."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from django.db import Error as DatabaseError
from django.utils import translation
from pydantic import BaseModel

from conversations.events.hub import hub
from core.db import in_thread
from core.errors import RoleCallError
from inference.chunks import Completion
from inference.metering import charged_to
from inference.prompts import PromptMessage
from inference.reasoning import Kind, Piece
from roundtable.agenda import Slot, next_slots
from roundtable.debating.asking import ask_until_answered
from roundtable.debating.minutes import LeaseLostError, Minutes
from roundtable.debating.prompting import Prompter
from roundtable.debating.record import Record
from roundtable.debating.speech import MAX_LENGTH, own_words
from roundtable.debating.summary import Summary, summary_of
from roundtable.debating.turns import STRUCTURED, turn_of
from roundtable.keywords import Keywords
from roundtable.models import Seat, Stage, Status

logger = logging.getLogger(__name__)

T = TypeVar("T")

# Words are saved this often while they come, and the lease is renewed this often while they do not.
SAVE_INTERVAL, HEARTBEAT = 0.1, 0.5

# The event loop keeps only weak references to its tasks.
under_way: set["asyncio.Task[Any] | None"] = set()


class Sitting:
    def __init__(self, minutes: Minutes) -> None:
        self.minutes, self.table = minutes, minutes.table
        self.record = Record()
        self.prompter = Prompter(self.table, minutes.seats, self.record)
        self.speaking: dict[Seat, str] = {}
        self.error: RoleCallError | None = None
        self.has_news = asyncio.Event()
        # Otherwise a turn's words so far could be saved after the turn itself.
        self.writing = asyncio.Lock()

    async def run(self) -> None:
        translation.activate(self.table.language)
        under_way.add(asyncio.current_task())
        try:
            async with asyncio.TaskGroup() as group:
                telling = group.create_task(self.keep_telling())
                await self.debate()
                telling.cancel()
        except ExceptionGroup as failures:
            await self.give_up(failures)
        finally:
            under_way.discard(asyncio.current_task())
        await hub.announce_from_loop(self.table.pk)

    async def give_up(self, error: Exception) -> None:
        while isinstance(error, ExceptionGroup):
            error = error.exceptions[0]
        # Without the database its lease runs out, and it is taken up again.
        if isinstance(error, LeaseLostError | DatabaseError):
            return
        if not isinstance(error, RoleCallError):
            logger.error("Roundtable %s failed", self.table.pk, exc_info=error)
            error = RoleCallError()
        with suppress(LeaseLostError, DatabaseError):
            await in_thread(self.minutes.leave, Status.FAILED, error=error.as_dict())

    async def debate(self) -> None:
        await self.catch_up()
        while self.table.status == Status.RUNNING:
            if slots := next_slots(self.table, self.minutes.seats, self.record.turns):
                async with asyncio.TaskGroup() as group:
                    for slot in slots:
                        group.create_task(self.speak(slot))
            elif self.table.stage == Stage.SUMMARY:
                await self.sum_up()
            else:
                self.record.extend(await self.write(self.minutes.close_stage, self.record.turns))

    async def speak(self, slot: Slot) -> None:
        heard = self.record.last_position
        shape = Keywords if slot.stage in STRUCTURED else None
        # A seat that says nothing of its own gets one more chance.
        for _attempt in range(1 if shape else 2):
            completion = await self.ask(slot.seat, partial(self.prompter.for_slot, slot), shape)
            turn = await asyncio.to_thread(turn_of, slot, completion, self.prompter)
            if not turn.is_inferred:
                break
        turn.heard = heard
        del self.speaking[slot.seat]
        self.record.extend(
            await self.write(lambda: self.minutes.add(turn, self.record.last_position, **self.live))
        )

    async def sum_up(self) -> None:
        completion = await self.ask(None, self.prompter.for_summary, Summary)
        findings = await asyncio.to_thread(summary_of, completion.text, self.record.turns)
        await self.write(self.minutes.leave, Status.DONE, findings=findings)

    async def ask(
        self,
        seat: Seat | None,
        prompt_for: Callable[[int], list[PromptMessage]],
        shape: type[BaseModel] | None,
    ) -> Completion:
        async def build(budget: int) -> list[PromptMessage]:
            prompt = await asyncio.to_thread(prompt_for, budget)
            asyncio.get_running_loop().run_in_executor(None, self.record.get_ready)
            return prompt

        def hear(piece: Piece) -> None:
            self.error = None
            if seat and not shape and piece.kind is not Kind.REASONING:
                said = self.speaking[seat] + piece.text if piece.kind is Kind.ANSWER else ""
                self.show(seat, said[:MAX_LENGTH])

        async def fail(error: RoleCallError) -> None:
            self.error = error
            self.show(seat, "")
            await self.catch_up()

        self.show(seat, "")
        provider_id = seat.provider_id if seat else None
        with charged_to(self.table.user_id, takes_turns=True):
            return await ask_until_answered(provider_id, build, hear, fail, shape)

    def show(self, seat: Seat | None, said: str) -> None:
        if seat:
            self.speaking[seat] = said
        self.has_news.set()

    async def catch_up(self) -> None:
        self.record.extend(await in_thread(self.minutes.turns_after, self.record.last_position))

    @property
    def live(self) -> dict[str, Any]:
        seats = self.minutes.seats
        speaking = {
            seat.pk: own_words(said, seat, seats) for seat, said in list(self.speaking.items())
        }
        return {"speaking": speaking, "error": self.error and self.error.as_dict()}

    async def write(self, function: Callable[..., T], *args: Any, **kwargs: Any) -> T:
        async with self.writing:
            result = await in_thread(function, *args, **kwargs)
        self.has_news.set()
        return result

    async def keep_telling(self) -> None:
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(HEARTBEAT):
                    await self.has_news.wait()
            has_news = self.has_news.is_set()
            self.has_news.clear()
            async with self.writing:
                await in_thread(self.minutes.update, **self.live)
            if has_news:
                await hub.announce_from_loop(self.table.pk)
            await asyncio.sleep(SAVE_INTERVAL)
