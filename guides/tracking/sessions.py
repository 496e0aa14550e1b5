"""Starting a session, and the moves that its user makes by hand."""

import hashlib
import json
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction

from conversations.models import Conversation
from core.access import get_or_raise
from core.models import User
from guides.errors import NoSuchStepError, SessionLimitError, SessionNotFoundError
from guides.models import Guide, Session
from guides.reading.moves import Move
from guides.tracking.beliefs import certain

MAX_SESSIONS = 2000
TRACKED = ("step", "chosen_step", "is_finished", "belief", "observations", "revision", "updated_at")


@transaction.atomic
def start(
    user: User, guide: Guide, step: int | None = None, conversation: Conversation | None = None
) -> Session:
    """Without a step, the user could be anywhere."""
    if user.guide_sessions.count() >= MAX_SESSIONS:
        raise SessionLimitError(limit=MAX_SESSIONS)
    session = user.guide_sessions.create(
        conversation=conversation,
        name=guide.name,
        steps=guide.steps,
        total=len(guide.steps),
        digest=hashlib.sha256(json.dumps(guide.steps).encode()).hexdigest(),
    )
    return move(session, Move(to=step)) if step else session


@contextmanager
def changing(session: Session) -> Iterator[Session]:
    """As it is now, under its lock. Readers do not wait for that."""
    with transaction.atomic():
        locked = Session.objects.select_for_update(no_key=True).defer("steps")
        current = get_or_raise(locked, session.pk, SessionNotFoundError)
        yield current
        current.save(update_fields=TRACKED)


def move(session: Session, order: Move) -> Session:
    total = session.total
    to = total if order.to == -1 else order.to
    if to is not None and not 1 <= to <= total:
        raise NoSuchStepError(total=total)
    with changing(session) as current:
        # The end is a place of its own, after the last step.
        place = (to or (current.step or 0) + current.is_finished) + order.by
        current.is_finished = order.finishes or place > total
        current.step = current.chosen_step = total if current.is_finished else max(1, place)
        current.belief = certain(total, current.step).tolist()
        current.revision += 1
    return current
