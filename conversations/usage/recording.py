"""Adds to a user's counts for the day."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from django.db import DatabaseError
from django.db.models.signals import post_save
from django.dispatch import receiver

from conversations.models import Message, Transition
from conversations.turns.turn import Turn, TurnOverError
from conversations.usage.days import today
from core.db import in_thread, rows_of
from core.metrics import tally

logger = logging.getLogger(__name__)

COUNTS = (
    *("turns", "errors", "switches", "prompt_tokens", "completion_tokens"),
    *("timed_turns", "first_word_ms", "reply_ms"),
)
# It adds nothing for a user who has just been deleted.
ADD = f"""
    INSERT INTO conversations_dailyuse AS kept (user_id, day, role_slug, {", ".join(COUNTS)})
    SELECT id, %s, %s, {", ".join("%s" for _ in COUNTS)} FROM core_user WHERE id = %s
    ON CONFLICT (user_id, day, role_slug) DO UPDATE
    SET {", ".join(f"{name} = kept.{name} + excluded.{name}" for name in COUNTS)}
    RETURNING id
"""


def add(user_id: int, role_slug: str, **counts: int) -> None:
    rows_of(ADD, today(), role_slug, *(int(counts.get(name, 0)) for name in COUNTS), user_id)


@asynccontextmanager
async def metered(turn: Turn) -> AsyncIterator[None]:
    """Records the turn however it ends, or stopping each reply would make it free."""
    outcome: dict[str, int] = {}
    try:
        yield
    except TurnOverError:
        raise
    except Exception:
        outcome = {"errors": 1}
        raise
    else:
        reply_ms = turn.meter.elapsed_ms
        # A command or a feature says everything at once.
        first_word_ms = turn.meter.first_word_ms or reply_ms
        outcome = {"timed_turns": 1, "first_word_ms": first_word_ms, "reply_ms": reply_ms}
    finally:
        observe(turn, outcome)
        await asyncio.shield(in_thread(record_turn, turn, outcome))


def observe(turn: Turn, outcome: dict[str, int]) -> None:
    ending = "failed" if "errors" in outcome else "complete" if outcome else "stopped"
    tally.observe(("turn", ending), turn.meter.elapsed_ms / 1000)
    if "first_word_ms" in outcome:
        tally.observe(("first_word",), outcome["first_word_ms"] / 1000)


def record_turn(turn: Turn, outcome: dict[str, int]) -> None:
    meter, reply = turn.meter, turn.reply
    tokens = {"prompt_tokens": meter.prompt_tokens, "completion_tokens": meter.completion_tokens}
    try:
        counts = {"turns": 1, "switches": reply.begins_role, **tokens, **outcome}
        add(turn.conversation.user_id, turn.role.slug, **counts)
        # Any other reply is given its count as it is concluded.
        if any(tokens.values()) and not outcome:
            Message.objects.filter(pk=reply.pk).update(**tokens)
    except DatabaseError:
        logger.exception("Could not record what reply %s used", reply.pk)


@receiver(post_save, sender=Transition)
def count_pick(instance: Transition, **kwargs: Any) -> None:
    """The one switch that a user makes outside a turn."""
    if instance.reason == "picked":
        add(instance.conversation.user_id, instance.to_role.slug, switches=1)
