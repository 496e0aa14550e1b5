"""Takes an observation, typed or seen, and moves the state if it is strong enough."""

from dataclasses import dataclass
from enum import StrEnum

import numpy as np
from django.utils import timezone
from django.utils.text import Truncator

from core.errors import RoleCallError
from guides.models import Session
from guides.plans import matcher_of
from guides.reading.moves import read_move
from guides.reading.reports import report_in
from guides.tracking import beliefs, looking
from guides.tracking.matching import Evidence
from guides.tracking.sessions import changing, move
from inference.embeddings import Vector

WINDOW = 20
MAX_KEPT_LENGTH = 500


class Effect(StrEnum):
    MOVED = "moved"
    MATCHED = "matched"
    UNMATCHED = "unmatched"
    DROPPED = "dropped"
    FAILED = "failed"


@dataclass(frozen=True)
class Processed:
    session: Session
    effect: Effect
    observation: str = ""
    error: RoleCallError | None = None


def observe(session: Session, text: str | None, image_url: str | None) -> Processed:
    """Given both, the user's word counts, and the picture is kept for their questions."""
    if image_url:
        looking.keep_latest(session, image_url)
    return see(session, image_url) if image_url and not text else hear(session, text or "")


def hear(session: Session, text: str) -> Processed:
    if order := read_move(text):
        return Processed(move(session, order), Effect.MOVED, text)
    report = report_in(text)
    return take_in(session, report or text, evidence_in(session, report), is_picture=False)


def see(session: Session, image_url: str) -> Processed:
    try:
        description = looking.describe(session, image_url)
    except RoleCallError as error:
        return Processed(refreshed(session), Effect.FAILED, error=error)
    if description is None:
        return Processed(session, Effect.DROPPED)
    return take_in(session, description, evidence_in(session, description), is_picture=True)


def evidence_in(session: Session, text: str) -> Evidence | None:
    evidence = matcher_of(session).weigh(text) if text else None
    return evidence if evidence and evidence.is_relevant else None


def take_in(session: Session, text: str, evidence: Evidence | None, is_picture: bool) -> Processed:
    sizes, kept = matcher_of(session).sizes, Truncator(text).chars(MAX_KEPT_LENGTH)
    with changing(session) as current:
        if is_picture and current.revision != session.revision:
            return Processed(current, Effect.DROPPED, text)
        is_repeated = any(last["text"] == kept for last in current.observations[-1:])
        if not current.is_finished:
            follow(current, sizes, evidence, is_picture=is_picture, is_repeated=is_repeated)
        current.revision += bool(evidence) and not is_picture
        noted = {
            "text": kept,
            "source": "picture" if is_picture else "text",
            "step": current.step if evidence else None,
            "created_at": timezone.now().isoformat(),
        }
        current.observations = [*current.observations, noted][-WINDOW:]
    return Processed(current, Effect.MATCHED if evidence else Effect.UNMATCHED, text)


def follow(
    session: Session, sizes: Vector, evidence: Evidence | None, is_picture: bool, is_repeated: bool
) -> None:
    belief = np.array(session.belief) if session.step else None
    if evidence and not (is_repeated and session.step):
        staying = beliefs.STAYING_ON_CAMERA if is_picture else beliefs.STAYING
        belief = beliefs.updated(beliefs.expected(sizes, belief, staying), evidence.log_odds)
        step = int(belief.argmax()) + 1
        if not is_picture or step >= session.chosen_step:
            session.step, session.belief = step, belief.tolist()
            session.chosen_step = min(session.chosen_step, step)
    elif not evidence and belief is not None and session.step:
        session.belief = beliefs.doubted(sizes, belief, session.step).tolist()


def refreshed(session: Session) -> Session:
    return Session.objects.defer("steps").filter(pk=session.pk).first() or session
