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
from guides.reading.trouble import tells_of_trouble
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
    report = progress_in(session, text)
    return take_in(session, report or text, evidence_in(session, report), is_picture=False)


def progress_in(session: Session, text: str) -> str:
    return "" if tells_of_trouble(text, matcher_of(session).text) else report_in(text)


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
        # Saying the same again is no sign of having gone on.
        is_repeated = any(
            (last["text"], last["step"]) == (kept, current.step or 0)
            for last in current.observations[-1:]
        )
        has_matched = is_repeated or bool(
            evidence and follow(current, sizes, evidence, is_picture=is_picture)
        )
        if not has_matched:
            doubt(current, sizes)
        current.revision += has_matched and not is_picture
        noted = {
            "text": kept,
            "source": "picture" if is_picture else "text",
            "step": current.step if has_matched else None,
            "created_at": timezone.now().isoformat(),
        }
        current.observations = [*current.observations, noted][-WINDOW:]
    return Processed(current, Effect.MATCHED if has_matched else Effect.UNMATCHED, text)


def follow(session: Session, sizes: Vector, evidence: Evidence, *, is_picture: bool) -> bool:
    """Return whether the evidence was strong enough for where it leads."""
    belief = np.array(session.belief) if session.step else None
    prior = beliefs.expected(
        sizes, belief, beliefs.STAYING_ON_CAMERA if is_picture else beliefs.STAYING
    )
    if evidence.may_go_back and session.step:
        prior = beliefs.looking_back(prior, session.step)
    belief = beliefs.updated(prior, evidence.log_odds)
    step = int(belief.argmax()) + 1
    # Nobody chose what a camera shows, so it takes more to move the step than words do.
    if (
        is_picture
        and step != session.step
        and (step < session.chosen_step or not evidence.is_clear)
    ):
        return False
    session.is_finished &= step == session.step
    session.step, session.belief = step, belief.tolist()
    session.chosen_step = min(session.chosen_step, step)
    return True


def doubt(session: Session, sizes: Vector) -> None:
    if session.step and not session.is_finished:
        session.belief = beliefs.doubted(sizes, np.array(session.belief), session.step).tolist()


def refreshed(session: Session) -> Session:
    return Session.objects.defer("steps").filter(pk=session.pk).first() or session
