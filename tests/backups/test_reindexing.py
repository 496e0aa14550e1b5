from conversations.attachments.tasks import tend_attachments
from conversations.models import Clipping
from harness.client import eventually
from inference.embeddings import DIMENSIONS, MODEL_NAME
from memory.models import Passage
from memory.store import locked, replace_passages
from memory.tasks import reindex_passages
from talent.models import Excerpt
from talent.tasks import embed_candidates

OUTDATED = {"embedding_model": "an earlier model", "embedding": [0.05] * DIMENSIONS}


def test_memories_are_found_by_words_until_they_are_reindexed(owner, assistant_id):
    def found(query):
        return [each["content"] for each in owner.recall(query, limit=1)]

    for content in ("I play the cello", "My sister lives in Oslo"):
        owner.post("memories", content=content)
    with locked(assistant_id) as store:
        Passage.objects.filter(assistant=assistant_id).update(**OUTDATED)
        replace_passages(store, list(Passage.objects.filter(assistant=assistant_id)))
    assert found("cello") == ["I play the cello"]
    assert found("樂器") == []

    reindex_passages()

    assert found("樂器") == ["I play the cello"]
    assert Passage.objects.filter(assistant=assistant_id).count() == 2


def test_documents_and_candidates_are_embedded_again(owner, user):
    owner.upload("attachments", b"The boiler is in the cellar.")
    owner.outcome(owner.upload("candidates/import", b"name,summary\nAl,Builds wooden boats\n"))
    clippings = Clipping.objects.filter(attachment__user=user)
    excerpts = Excerpt.objects.filter(pool__owner=user)
    eventually(lambda: clippings.filter(embedding_model=MODEL_NAME) and excerpts.all())
    for rows in (clippings, excerpts):
        rows.update(**OUTDATED)

    tend_attachments()
    embed_candidates()

    for rows in (clippings, excerpts):
        eventually(lambda rows=rows: rows.get().embedding_model == MODEL_NAME)
