"""A model call with a deadline, retries and a short wait for a server that has gone silent.

All of it runs on one event loop, so the state here needs no locks.
"""

import asyncio
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from fallback.errors import DeadlineError, StillSilentError, TooManyCallsError
from fallback.models import Decision, Policy
from inference.chunks import Completion
from inference.endpoints import Endpoint
from inference.errors import ImagesRefusedError, MessageRefusedError, ModelError
from inference.prompts import PromptMessage, without_images

T = TypeVar("T")

FIRST_PAUSE = 0.1
# How long a user waits for the first word of a server that was last found silent.
PATIENCE = 0.5

under_way: Counter[str] = Counter()
silent: set[Endpoint] = set()
# For each silent server, one call that nobody waits for, which finds out if it is back.
scouts: dict[Endpoint, asyncio.Task[Any]] = {}


@dataclass
class GuardedCall(Generic[T]):
    policy: Policy
    decision: Decision
    endpoint: Endpoint
    prompt: list[PromptMessage]
    read: Callable[[Completion], T]
    options: dict[str, Any]
    has_begun: asyncio.Event = field(default_factory=asyncio.Event)

    async def run(self, deadline: float) -> T:
        if under_way[self.policy.purpose] >= self.policy.max_calls:
            raise TooManyCallsError
        under_way[self.policy.purpose] += 1
        try:
            work = asyncio.create_task(self.within(deadline))
            if self.endpoint in silent and not await self.begins_soon(work):
                self.leave(work)
                raise StillSilentError
            return await work
        finally:
            under_way[self.policy.purpose] -= 1

    async def begins_soon(self, work: asyncio.Task[T]) -> bool:
        beginning = asyncio.create_task(self.has_begun.wait())
        either: list[asyncio.Task[Any]] = [work, beginning]
        done, _ = await asyncio.wait(either, timeout=PATIENCE, return_when=asyncio.FIRST_COMPLETED)
        beginning.cancel()
        return bool(done)

    def leave(self, work: asyncio.Task[T]) -> None:
        if scouts.setdefault(self.endpoint, work) is work:
            # Reading its exception keeps asyncio from reporting it as lost.
            work.add_done_callback(
                lambda _: scouts.pop(self.endpoint).cancelled() or work.exception()
            )
        else:
            work.cancel()

    async def within(self, deadline: float) -> T:
        try:
            async with asyncio.timeout(deadline - time.monotonic()):
                return await self.with_retries()
        except (TimeoutError, ModelError) as error:
            # A quick failure costs the next user nothing, and an answer that began was only slow.
            was_slow = deadline - time.monotonic() < self.policy.deadline / 2
            if was_slow and not self.has_begun.is_set():
                silent.add(self.endpoint)
            if isinstance(error, TimeoutError):
                raise DeadlineError from None
            raise

    async def with_retries(self) -> T:
        for retry in range(self.policy.retries):
            try:
                return await self.attempt()
            except ImagesRefusedError:
                self.prompt = without_images(self.prompt)
            except ModelError as error:
                if self.has_begun.is_set() or isinstance(error, MessageRefusedError):
                    raise
                await asyncio.sleep(FIRST_PAUSE * 2**retry)
        return await self.attempt()

    async def attempt(self) -> T:
        from inference import client  # Heavy, and every command imports the admin.

        self.decision.attempts += 1
        options = {"max_tokens": self.policy.max_tokens} | self.options
        return self.read(
            await client.stream(self.endpoint, self.prompt, self.hear, retries=0, **options)
        )

    def hear(self, piece: object) -> None:
        self.has_begun.set()
        silent.discard(self.endpoint)
