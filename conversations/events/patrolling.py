"""Makes up for lost wake-ups, with the same few queries however many followers there are."""

import asyncio
import logging
from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager

from conversations.events.following import Follower, followers
from conversations.events.revoking import alarms
from conversations.models import Conversation
from conversations.turns.endings import interrupt_abandoned_turns
from core.accounts.credentials import doubtful
from core.db import in_thread

logger = logging.getLogger(__name__)

INTERVAL = 15


@asynccontextmanager
async def patrolling() -> AsyncIterator[None]:
    task = asyncio.create_task(keep_patrolling())
    try:
        yield
    finally:
        task.cancel()


async def keep_patrolling() -> None:
    while True:
        await asyncio.sleep(INTERVAL)
        try:
            await patrol()
        except Exception as error:  # Whatever is wrong with Postgres, the next round must come.
            logger.warning("Cannot look for missed events: %r", error)


async def patrol() -> None:
    if not alarms:
        return
    doubted = await in_thread(doubtful, [alarm.credentials for alarm in alarms])
    for alarm in alarms:
        if alarm.credentials in doubted:
            alarm.ring()
    for follower in await in_thread(behind, list(followers)):
        follower.bell.ring()


def behind(candidates: Collection[Follower]) -> list[Follower]:
    """Those who have events to read, or whose conversation has gone."""
    interrupt_abandoned_turns()
    followed = Conversation.objects.filter(pk__in={each.conversation_id for each in candidates})
    latest = dict(followed.values_list("pk", "last_seq"))
    return [each for each in candidates if latest.get(each.conversation_id) != each.seq]
