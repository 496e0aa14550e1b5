"""Makes imported free text findable by meaning, some time after it is findable by its words."""

import time
from contextlib import suppress
from functools import lru_cache
from itertools import islice

from inference import embeddings
from memory.passages import split
from talent.errors import PoolNotFoundError
from talent.importing.storing import locked, prose_of
from talent.models import Candidate, Excerpt, Pool

MAX_EXCERPTS = 8
BATCH = 50
SLICE = 3

embed = lru_cache(maxsize=2048)(embeddings.embed)


def embed_some() -> bool:
    """Work for a few seconds, and return whether there is more to do."""
    deadline = time.monotonic() + SLICE
    # The newest first, so that a small import does not wait behind a great one.
    waiting = Candidate.objects.filter(awaits_embedding=True).order_by("-number")
    while people := list(waiting[:BATCH]):
        for pool in Pool.objects.filter(pk__in={person.pool_id for person in people}):
            with suppress(PoolNotFoundError):
                embed_people(pool, [person for person in people if person.pool_id == pool.pk])
        if time.monotonic() > deadline:
            return True
    return False


def note_outdated() -> None:
    """Those whose vectors are an earlier embedding model's are embedded again."""
    outdated = Excerpt.objects.filter(embeddings.by_another_model()).values("candidate")
    Candidate.objects.filter(pk__in=outdated, awaits_embedding=False).update(awaits_embedding=True)


def embed_people(pool: Pool, people: list[Candidate]) -> None:
    texts = {person.pk: prose_of(person, pool.columns) for person in people}
    vectors = {
        number: [embed(piece) for piece in pieces_of(text)] for number, text in texts.items()
    }
    with locked(pool.pk) as current:
        # Meanwhile some may have been erased, or imported again.
        waiting = current.candidates.filter(pk__in=texts, awaits_embedding=True)
        done = [each.pk for each in waiting if prose_of(each, current.columns) == texts[each.pk]]
        Excerpt.objects.filter(candidate__in=done).delete()
        Excerpt.objects.bulk_create(
            Excerpt(
                pool=pool,
                candidate_id=number,
                embedding=vector,
                embedding_model=embeddings.MODEL_NAME,
            )
            for number in done
            for vector in vectors[number]
        )
        Candidate.objects.filter(pk__in=done).update(awaits_embedding=False)


def pieces_of(text: str) -> list[str]:
    return list(islice(filter(None, map(str.strip, split(text))), MAX_EXCERPTS))
