"""Refuses new work once a user's turns or tokens for the day are spent."""

from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from conversations.usage.days import next_reset, today
from core.db import rows_of
from core.errors import RoleCallError

# With no quota there is no row, and nothing is summed. A running turn is not yet recorded.
STANDING = """
    SELECT daily_turns, daily_tokens, (
        SELECT coalesce(sum(turns), 0) FROM conversations_dailyuse WHERE user_id = %s AND day = %s
    ) + (
        SELECT count(*) FROM conversations_message reply
        JOIN conversations_conversation chat ON chat.id = reply.conversation_id
        WHERE %s AND reply.status = 'running' AND chat.user_id = %s
    ), (
        SELECT coalesce(sum(prompt_tokens + completion_tokens), 0) FROM conversations_dailyuse
        WHERE user_id = %s AND day = %s
    )
    FROM conversations_quota WHERE user_id = %s OR user_id IS NULL
    ORDER BY user_id NULLS LAST LIMIT 1
"""
REFUSALS = {
    "turns": _("You have used your %(limit)s turns for today. The quota resets at %(time)s."),
    "tokens": _("You have used your %(limit)s tokens for today. The quota resets at %(time)s."),
}


class QuotaExceededError(RoleCallError):
    error_type = "QUOTA_EXCEEDED"
    status = 429

    def __init__(self, unit: str, limit: int) -> None:
        resets_at = next_reset()
        time = f"{timezone.localtime(resets_at):%Y-%m-%d %H:%M %Z}"
        message = REFUSALS[unit] % {"limit": f"{limit:,}", "time": time}
        super().__init__(message, unit=unit, limit=limit, resets_at=resets_at.isoformat())


def check(user_id: int, *, counts_running: bool = True) -> None:
    """Raise if the user may ask no more of a model today."""
    user_today = (user_id, today())
    for row in rows_of(STANDING, *user_today, counts_running, user_id, *user_today, user_id):
        daily_turns, daily_tokens, turns, tokens = row
        if daily_turns is not None and turns >= daily_turns:
            raise QuotaExceededError("turns", daily_turns)
        if daily_tokens is not None and tokens >= daily_tokens:
            raise QuotaExceededError("tokens", daily_tokens)
