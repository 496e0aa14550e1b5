"""The policies in force. Every process follows a change within a second."""

import threading
from typing import Any

from cachetools import TTLCache, cached
from django.db import transaction
from django.db.models.signals import post_save
from django.dispatch import receiver

from fallback.models import Policy, Purpose


def policy_for(purpose: Purpose) -> Policy:
    """Shared between threads: read it, never change it."""
    return policies()[purpose]


@cached(TTLCache(1, ttl=1), lock=threading.Lock())
def policies() -> dict[str, Policy]:
    return {policy.pk: policy for policy in Policy.objects.raw("SELECT * FROM fallback_policy")}


@receiver(post_save, sender=Policy)
def follow_at_once(**kwargs: Any) -> None:
    transaction.on_commit(policies.cache_clear)
