"""Has the vision model describe a picture. Pictures live in this process's memory alone."""

import secrets
import threading
import time
from contextlib import suppress
from datetime import timedelta

from cachetools import TTLCache
from django.core.cache import cache
from django.db import connection
from django.db.models import Q
from django.utils import timezone
from redis import RedisError

from fallback.models import Policy, Purpose
from fallback.policies import policy_for
from guides.endpoints import endpoint_for, is_small, prompt_of
from guides.models import Session
from guides.plans import matcher_of
from inference.asking import ask_once
from inference.endpoints import Endpoint
from inference.errors import EmptyReplyError, ModelNotReadyError
from inference.metering import charged_to

TRACKING_PROMPT = (
    "You watch a hands-on task through a camera. Report only what is visible: the objects, "
    "the state they are in, and what any hands are doing. Give no advice."
)
REQUEST = "Describe what is in the picture and what the hands are doing, in one or two sentences."
# A description in the guide's language shares its words.
CHINESE_REQUEST = f"{REQUEST} Answer in Chinese."
SMALL_MODELS_TOKENS = 60
# Nobody is waiting for a description, so it may take this many of a question's deadlines.
DEADLINES = 3
READINESS_WAIT, READINESS_POLL = 90, 0.25
MAX_DESCRIPTION_LENGTH = 2000
KEPT_SECONDS = 600

# Not in Redis, which writes to disk. It holds only a mark, which tells a process that another
# has since received a later picture.
latest: TTLCache[str, tuple[str, str]] = TTLCache(
    64 * 2**20, ttl=KEPT_SECONDS, getsizeof=lambda kept: len(kept[1])
)
latest_lock = threading.Lock()


def keep_latest(session: Session, image_url: str) -> None:
    mark = secrets.token_hex(8)
    with latest_lock:
        latest[session.pk] = mark, image_url
    with suppress(RedisError):
        cache.set(f"picture:{session.pk}", mark, KEPT_SECONDS)


def latest_of(session: Session) -> str | None:
    with latest_lock:
        mark, image_url = latest.get(session.pk, ("", None))
    with suppress(RedisError):
        if image_url and cache.get(f"picture:{session.pk}", mark) != mark:
            return None
    return image_url


def describe(session: Session, image_url: str) -> str | None:
    """None if the model is still looking at an earlier one, for this process or another."""
    policy = policy_for(Purpose.GUIDES)
    seconds = DEADLINES * policy.deadline
    until = timezone.now() + timedelta(seconds=seconds)
    is_free = Q(looking_until=None) | Q(looking_until__lt=timezone.now())
    if not Session.objects.filter(is_free, pk=session.pk).update(looking_until=until):
        return None
    try:
        endpoint = once_ready(policy)
        in_chinese = matcher_of(session).is_chinese and not is_small(endpoint)
        request = CHINESE_REQUEST if in_chinese else REQUEST
        prompt = prompt_of(endpoint, TRACKING_PROMPT, request, image_url)
        max_tokens = SMALL_MODELS_TOKENS if is_small(endpoint) else policy.max_tokens
        with charged_to(session.user_id):
            text = ask_once(endpoint, prompt, seconds, max_tokens=max_tokens, retries=0)
    finally:
        Session.objects.filter(pk=session.pk, looking_until=until).update(looking_until=None)
    if not text.strip():
        raise EmptyReplyError
    return text.strip()[:MAX_DESCRIPTION_LENGTH]


def once_ready(policy: Policy) -> Endpoint:
    """The built-in vision model is fetched and started for the first picture."""
    given_up = time.monotonic() + READINESS_WAIT
    while True:
        try:
            return endpoint_for(policy, has_picture=True)
        except ModelNotReadyError:
            if time.monotonic() > given_up:
                raise
            connection.close()
            time.sleep(READINESS_POLL)
