"""What a web process does before its first request and after its last."""

import asyncio
from contextlib import suppress

from django.urls import get_resolver

from conversations.events.hub import hub
from conversations.events.patrolling import patrolling
from conversations.turns import runner
from core import collecting
from core.api.limits import Message, Receive, Send
from core.metrics import tally
from fallback import log
from inference import client
from inference.errors import ModelNotReadyError
from memory.recall.query import Query


async def lifespan(scope: Message, receive: Receive, send: Send) -> None:
    await receive()
    await asyncio.to_thread(warm_up)
    async with hub.running(), patrolling():
        await send({"type": "lifespan.startup.complete"})
        await receive()
        await runner.interrupt_all()
    await asyncio.to_thread(log.save_and_disconnect)
    await asyncio.to_thread(tally.flush)
    await client.close()
    await send({"type": "lifespan.shutdown.complete"})


def warm_up() -> None:
    """Do the loading that would otherwise delay the first message."""
    get_resolver().check()
    with suppress(ModelNotReadyError):
        Query.of("Hello")
    collecting.settle()
