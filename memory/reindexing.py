"""Replaces the vectors of an earlier embedding model. Until then, recall goes by words."""

from inference import embeddings
from memory.models import Passage
from memory.store import locked, replace_passages

BATCH = 200


def reindex_some() -> bool:
    """Return whether there was any to do."""
    outdated = Passage.objects.filter(embeddings.by_another_model())
    # Unordered, or Postgres would walk every passage to find that there is none.
    assistant_id = next(iter(outdated.values_list("assistant", flat=True)[:1]), None)
    if assistant_id is None:
        return False
    oldest = outdated.filter(assistant=assistant_id).order_by("id").values_list("id", "content")
    vectors = {pk: embeddings.embed(content) for pk, content in oldest[:BATCH]}
    with locked(assistant_id) as store:
        # Read again, since some may have been forgotten meanwhile.
        passages = list(Passage.objects.filter(pk__in=vectors).order_by("id"))
        for passage in passages:
            passage.embedding, passage.embedding_model = vectors[passage.pk], embeddings.MODEL_NAME
        replace_passages(store, passages)
    return True
