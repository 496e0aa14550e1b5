"""Whether a linked server works. After a failure, turns leave it alone until it passes a check."""

import logging
from datetime import timedelta

from asgiref.sync import async_to_sync
from django.utils import timezone

from core.errors import RoleCallError
from core.text import storable
from memory.models import PromptXLink
from memory.promptx import client

logger = logging.getLogger(__name__)

RETRY_AFTER = timedelta(minutes=1)
MAX_ERROR_LENGTH = 300


def check(link: PromptXLink) -> bool:
    """Activate its role, and see that it recalls as fast as a turn needs."""
    try:
        async_to_sync(client.activate)(link)
        async_to_sync(client.recall)(link, ["hello"])
    except RoleCallError as error:
        note_failure(link, error)
    else:
        note(link, is_up=True, last_error="")
    return link.is_up


def note_failure(link: PromptXLink, error: RoleCallError) -> None:
    if link.is_up:
        logger.warning("The PromptX server at %s has stopped working", link)
    reason = storable(str(error)[:MAX_ERROR_LENGTH])
    note(link, is_up=False, last_error=reason, next_visit_at=timezone.now() + RETRY_AFTER)


def note(link: PromptXLink, **fields: object) -> None:
    """Not `save`, since an admin may have changed or deleted the link meanwhile."""
    PromptXLink.objects.filter(pk=link.pk).update(**fields)
    for name, value in fields.items():
        setattr(link, name, value)
