"""A running job is leased to its worker. The lease is short, so that a crash is soon noticed."""

import logging
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import timedelta

from django.db import Error, connection
from django.db.models import Expression
from django.db.models.functions import Now

from core.models import Job

logger = logging.getLogger(__name__)

LEASE = timedelta(seconds=10)
RENEWAL_SECONDS = 2


def expiry() -> Expression:
    return Now() + LEASE


def release(job: Job) -> None:
    Job.objects.filter(pk=job.pk).update(lease_expires_at=Now())


@contextmanager
def renewed(job: Job) -> Iterator[None]:
    """From a thread, since reading a large file can take longer than a lease lasts."""
    ended = threading.Event()
    renewer = threading.Thread(target=renew, args=(job, ended), name="lease", daemon=True)
    renewer.start()
    try:
        yield
    finally:
        ended.set()
        renewer.join()


def renew(job: Job, ended: threading.Event) -> None:
    while not ended.wait(RENEWAL_SECONDS):
        try:
            with closing(connection):
                Job.objects.filter(pk=job.pk).update(lease_expires_at=expiry())
        except Error as error:
            logger.warning("Could not renew the lease of %s: %s", job.pk, error)
