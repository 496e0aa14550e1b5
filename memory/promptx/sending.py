"""Sends new memories from the worker. What has no confirmed delivery is still to be sent."""

from datetime import timedelta
from itertools import islice
from typing import Any

from asgiref.sync import async_to_sync
from django.db.models import Exists, F, Func, OuterRef, QuerySet, TextField, Value
from django.db.models.functions import MD5
from django.utils import timezone

from core.errors import RoleCallError
from memory.access import known_to
from memory.models import Delivery, Memory, PromptXLink
from memory.promptx import client, health
from memory.reading.secrets import holds_secret

# Ten of the longest fit the 100 kB that PromptX accepts.
BATCH = 10
BATCHES_PER_VISIT = 10
# Longer than a visit can take, so only a dead worker's lease runs out.
LEASE = timedelta(minutes=5)
# A text of one line is sure to be recognised when it is quoted back.
ONE_LINE = Func(
    F("content"), Value("\r\n"), Value("  "), function="translate", output_field=TextField()
)


def due() -> QuerySet[PromptXLink]:
    return PromptXLink.objects.filter(next_visit_at__lte=timezone.now())


def visit(link_id: int) -> None:
    lease = timezone.now() + LEASE
    if not due().filter(pk=link_id).update(next_visit_at=lease):
        return
    leased = PromptXLink.objects.filter(pk=link_id, next_visit_at=lease)
    for _batch in range(BATCHES_PER_VISIT):
        # Read afresh, so that nothing more goes to a link that an admin has removed.
        link = leased.select_related("assistant").first()
        if not (link and (link.is_up or health.check(link)) and send_batch(link)):
            break
    leased.update(next_visit_at=timezone.now())


def send_batch(link: PromptXLink) -> bool:
    """Return whether there may be more to send."""
    if not (engrams := waiting(link)):
        return False
    # Noted first, because a call that seems to fail may have been carried out.
    deliveries = [Delivery(assistant=link.assistant, digest=digest) for digest in engrams]
    Delivery.objects.bulk_create(deliveries, ignore_conflicts=True)
    try:
        async_to_sync(client.remember)(link, list(engrams.values()))
    except RoleCallError as error:
        health.note_failure(link, error)
        return False
    Delivery.objects.filter(assistant=link.assistant, digest__in=engrams).update(is_confirmed=True)
    return True


def waiting(link: PromptXLink) -> dict[str, dict[str, Any]]:
    """The next batch, by digest. Secrets stay here, since PromptX could never be rid of them."""
    confirmed = Delivery.objects.filter(assistant=link.assistant, is_confirmed=True)
    memories = (
        known_to(link.assistant, None)
        .filter(last_stated_at__gte=link.created_at)
        .exclude(origin=Memory.Origin.NOTICED)
        .annotate(line=ONE_LINE, digest=MD5(ONE_LINE))
        .exclude(Exists(confirmed.filter(digest=OuterRef("digest"))))
        .order_by("last_stated_at")
    )
    shareable = (memory for memory in memories if not holds_secret(memory.content))
    return {
        memory.digest: client.engram_of(memory, memory.line) for memory in islice(shareable, BATCH)
    }
