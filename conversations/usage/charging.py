"""Limits and counts the model calls that are made outside a chat's replies."""

from typing import Any

from channels.db import database_sync_to_async
from django.dispatch import receiver

from conversations.usage import quotas, recording
from inference.chunks import Completion
from inference.metering import Payer, call_completed, call_starting

# Not on the pools of `core.db`, whose threads may be the ones that are waiting for the call.
check = database_sync_to_async(quotas.check, thread_sensitive=False)
add = database_sync_to_async(recording.add, thread_sensitive=False)


@receiver(call_starting)
async def admit(payer: Payer, **kwargs: Any) -> None:
    # It may be part of a running turn, which has been admitted.
    await check(payer.user_id, counts_running=False)


@receiver(call_completed)
async def charge(payer: Payer, completion: Completion, **kwargs: Any) -> None:
    await add(
        payer.user_id,
        role_slug="",
        turns=payer.takes_turns,
        prompt_tokens=completion.prompt_tokens,
        completion_tokens=completion.completion_tokens,
    )
