"""Decisions are saved in batches, so that none waits for the database. A crash loses a second's."""

import logging
import threading
from contextlib import closing

from django.db import Error, connection

from core.errors import RoleCallError
from fallback.models import Decision

logger = logging.getLogger(__name__)

BATCH_SECONDS = 1

unsaved: list[Decision] = []
unsaved_lock = threading.Lock()
saving_lock = threading.Lock()


def record(decision: Decision) -> None:
    with unsaved_lock:
        unsaved.append(decision)
        is_first = len(unsaved) == 1
    if is_first:
        timer = threading.Timer(BATCH_SECONDS, save_and_disconnect)
        timer.daemon = True
        timer.start()


def warn(decision: Decision, error: RoleCallError) -> None:
    """Not the server's own words, which can quote the question."""
    logger.warning(
        "No fallback for %s from %s: %s",
        decision.purpose,
        decision.model or "the model",
        error.error_type,
    )


def save() -> None:
    with saving_lock:
        with unsaved_lock:
            batch, unsaved[:] = unsaved[:], []
        Decision.objects.bulk_create(batch)


def save_and_disconnect() -> None:
    try:
        with closing(connection):
            save()
    except Error as error:
        logger.warning("Could not log decisions: %s", error)
