"""A session's steps and their matcher, kept in memory. They never change, so none is stale."""

import threading
from collections.abc import Sequence

from cachetools import LRUCache, cached

from core.access import get_or_raise
from guides.errors import SessionNotFoundError
from guides.models import Session
from guides.steps import Step
from guides.tracking.matching import Matcher

# In steps: about 100 MB of matchers at the most.
CAPACITY = 5000


@cached(LRUCache(CAPACITY, len), lambda session: session.digest, threading.Lock())
def steps_of(session: Session) -> Sequence[Step]:
    stored = get_or_raise(Session.objects.only("steps"), session.pk, SessionNotFoundError)
    return tuple(map(Step.model_validate, stored.steps))


# With a condition, those who want one that is being made wait for it.
@cached(
    LRUCache(CAPACITY, lambda matcher: len(matcher.sizes)),
    lambda session: session.digest,
    condition=threading.Condition(),
)
def matcher_of(session: Session) -> Matcher:
    return Matcher(steps_of(session))
