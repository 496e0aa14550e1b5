import threading
from contextlib import suppress

from celery import shared_task
from django.utils import timezone

from core.tasks import enqueue
from inference.errors import ModelNotReadyError
from memory import fading, reindexing
from memory.promptx import sending
from roles.errors import AssistantNotFoundError

reindexing_lock = threading.Lock()


@shared_task
def fade_memories() -> None:
    fading.fade(timezone.now())


@shared_task
def reindex_passages() -> None:
    """It can take hours, and must hold no more than one of the worker's threads."""
    if reindexing_lock.acquire(blocking=False):
        try:
            with suppress(ModelNotReadyError, AssistantNotFoundError):
                if reindexing.reindex_some():
                    enqueue(reindex_passages)
        finally:
            reindexing_lock.release()


@shared_task
def visit_promptx_links() -> None:
    for link_id in sending.due().values_list("pk", flat=True):
        enqueue(visit_promptx_link, link_id)


@shared_task
def visit_promptx_link(link_id: int) -> None:
    sending.visit(link_id)
