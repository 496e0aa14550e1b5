"""The keys by which a new memory finds the few old ones that it may repeat or replace."""

from collections.abc import Iterator
from hashlib import blake2b

from inference.text import STOP_WORDS
from memory.reading.endings import endings_in, heads_of
from memory.reading.gist import Gist, gists_of
from memory.reading.owners import kin_of
from memory.reading.parsing import Claim, claims_in, is_asserted, is_simple, unparsed
from memory.reading.verbs import SPECIFIC
from memory.reading.wording import affirmed

LONGEST_KEY = 64
# A sentence with more words of substance than this is too particular to be found by one of them.
MOST_TOPICS = 4
MOST_TOPICS_BY_VERB = 2


def subjects_of(text: str) -> list[str]:
    """Keys to index a memory by. Two memories that share none are not compared."""
    claims = claims_in(text)
    keys = [key_of(claim) for claim in [*claims, unparsed(text)]]
    for claim in claims:
        if is_simple(claim.text):
            keys += [key for gist in gists_of(claim.text) for key in keys_of_gist(gist)]
    for ending in endings_in(text) if is_asserted(text) else ():
        keys += topic_keys(ending.what)
    return list(dict.fromkeys(map(shortened, keys)))


def key_of(claim: Claim) -> str:
    attribute = f"{kin_of(claim.owner)} {claim.attribute or 'text'}".strip()
    # A person has few allergies, and their names do not match across languages.
    if claim.is_single or claim.attribute == "allergy":
        return attribute
    return f"{attribute}:{' '.join(affirmed(claim.value))}"


def keys_of_gist(gist: Gist) -> Iterator[str]:
    # All but the last figure, which is the one that may change, tell which thing is meant.
    named = [figure.value for figure in gist.figures[:-1]] + gist.labels
    is_personal = gist.is_action or gist.is_possession
    if gist.figures and gist.is_present and (is_personal or gist.figures[-1].kind != "number"):
        yield " ".join(["frame:", kin_of(gist.owner), *sorted(gist.topics), *named])
    if is_personal and gist.is_present:
        yield from topic_keys(gist)


def topic_keys(gist: Gist) -> Iterator[str]:
    owner, topics = " ".join([kin_of(gist.owner), *gist.labels]), list(gist.topics)
    if len(topics) > MOST_TOPICS:
        return
    for topic in sorted({*heads_of(gist), *topics[-2:]} - STOP_WORDS):
        yield f"topic:{owner}:{topic}"
    # These are the same in both languages.
    if len(topics) <= MOST_TOPICS_BY_VERB:
        yield from (f"verb:{owner}:{verb}" for verb in sorted(gist.verbs & SPECIFIC))
        if gist.figures or gist.times:
            values = [figure.value for figure in gist.figures]
            yield " ".join(["when:", owner, *sorted(gist.verbs), *sorted(gist.times), *values])


def shortened(key: str) -> str:
    if len(key) <= LONGEST_KEY and key.isprintable():
        return key
    return blake2b(key.encode(errors="replace"), digest_size=16).hexdigest()
