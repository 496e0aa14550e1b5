from celery import shared_task

from core.tasks import enqueue
from inference import embeddings
from talent.importing import embedding


@shared_task
def embed_candidates() -> None:
    if embeddings.is_prepared() and embedding.embed_some():
        enqueue(embed_candidates)
