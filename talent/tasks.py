from celery import shared_task

from core.tasks import enqueue
from inference import embeddings
from talent.importing import embedding
from talent.search import sessions


@shared_task
def embed_candidates() -> None:
    embedding.note_outdated()
    if embeddings.is_prepared() and embedding.embed_some():
        enqueue(embed_candidates)


@shared_task
def clear_idle_sessions() -> None:
    sessions.clear_idle_sessions()
