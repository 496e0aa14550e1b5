"""Use is counted by the server's day. By the user's, changing time zone would reset a quota."""

from datetime import UTC, date, datetime, time, timedelta


def today() -> date:
    return datetime.now(UTC).date()


def next_reset() -> datetime:
    return datetime.combine(today() + timedelta(days=1), time.min, UTC)
