"""Ends a stream when its user signs out, revokes its token or loses their account.

Each of those rings the user's alarms, in every process. Nothing is looked up until one rings.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models.signals import post_delete, post_save
from django.dispatch import receiver

from conversations.events.hub import Bell, Payload, hub
from core.accounts.credentials import Credentials
from core.db import in_thread
from core.models import Token, User


class Alarm(Bell):
    """Wakes a follower to have its credentials checked."""

    def __init__(self, bell: Bell, credentials: Credentials) -> None:
        super().__init__()
        self.bell, self.credentials = bell, credentials

    def ring(self, news: Sequence[Payload] = ()) -> None:
        super().ring()
        self.bell.ring()

    async def heed(self) -> None:
        """Raises if the credentials no longer hold. Call it between reading news and sending it."""
        if self.rung.is_set():
            self.take()
            await in_thread(self.credentials.user)


alarms: set[Alarm] = set()


@contextmanager
def guarding(bell: Bell, credentials: Credentials) -> Iterator[Alarm]:
    alarms.add(alarm := Alarm(bell, credentials))
    try:
        with hub.listening(key_of(credentials.user_id), alarm):
            yield alarm
    finally:
        alarms.remove(alarm)


def key_of(user_id: object) -> str:
    return f"user {user_id}"


def raise_alarm(user_id: object) -> None:
    transaction.on_commit(lambda: hub.announce(key_of(user_id)))


@receiver(post_save, sender=User)
def notice_changed_user(
    instance: User, created: bool, update_fields: frozenset[str] | None, **kwargs: Any
) -> None:
    if not created and (update_fields is None or update_fields & {"is_active", "password"}):
        raise_alarm(instance.pk)


@receiver(post_delete, sender=Token)
def notice_revoked_token(instance: Token, **kwargs: Any) -> None:
    raise_alarm(instance.user_id)


@receiver(post_delete, sender=Session)
def notice_ended_session(instance: Session, **kwargs: Any) -> None:
    if user_id := instance.get_decoded().get(SESSION_KEY):
        raise_alarm(user_id)
