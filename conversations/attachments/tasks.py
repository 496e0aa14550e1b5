from contextlib import suppress
from datetime import timedelta

from celery import shared_task
from django.utils import timezone

from conversations.models import Attachment, Clipping
from core.threads import LocksByKey
from inference.embeddings import MODEL_NAME, by_another_model, embed
from inference.errors import ModelNotReadyError

BATCH_SIZE = 50
UNSENT_KEPT = timedelta(days=1)

embedding_locks = LocksByKey()


@shared_task
def embed_attachment(attachment_id: str) -> None:
    waiting = Clipping.objects.filter(by_another_model(), attachment=attachment_id).only("content")
    lock = embedding_locks[attachment_id]
    # A long document takes minutes, and the periodic task must not queue up behind it.
    if not lock.acquire(blocking=False):
        return
    try:
        with suppress(ModelNotReadyError):
            while batch := list(waiting[:BATCH_SIZE]):
                for clipping in batch:
                    clipping.embedding, clipping.embedding_model = (
                        embed(clipping.content),
                        MODEL_NAME,
                    )
                Clipping.objects.bulk_update(batch, ["embedding", "embedding_model"])
    finally:
        lock.release()


@shared_task
def tend_attachments() -> None:
    unsent = Attachment.objects.filter(conversation=None).defer("text")
    unsent.filter(created_at__lt=timezone.now() - UNSENT_KEPT).delete()
    waiting = Clipping.objects.filter(by_another_model()).order_by()
    for pk in waiting.values_list("attachment", flat=True).distinct():
        embed_attachment(pk)
