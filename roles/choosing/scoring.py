"""Scores every role for a message: half capability, 30% memory and 20% usage."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from core.db import rows_of
from inference.embeddings import Vector
from roles.choosing.routers import router_of
from roles.models import Role
from roles.roster import Roster

CAPABILITY_WEIGHT, MEMORY_WEIGHT, USAGE_WEIGHT = 0.5, 0.3, 0.2
TEMPERATURE = 0.05
OVERLAP = 0.75
COUNTS = "SELECT role_id, count FROM roles_usage WHERE assistant_id = %s"


@dataclass(frozen=True)
class Score:
    role: Role
    confidence: float
    capability: float
    memory: float
    usage: float

    @property
    def score(self) -> float:
        weighted = CAPABILITY_WEIGHT * self.capability + MEMORY_WEIGHT * self.memory
        return weighted + USAGE_WEIGHT * self.usage


@dataclass(frozen=True)
class Selection:
    ranking: list[Score]
    default: Role
    # Under this confidence, the default role answers.
    threshold: float

    @property
    def confidence(self) -> float:
        return max((score.confidence for score in self.ranking), default=0)

    @property
    def is_confident(self) -> bool:
        return self.confidence >= self.threshold

    @property
    def role(self) -> Role:
        return self.ranking[0].role if self.is_confident else self.default

    def confidence_in(self, role: Role) -> float:
        return next((score.confidence for score in self.ranking if score.role == role), 0)


def select(
    roster: Roster,
    text: str,
    views: Vector,
    familiarity: Mapping[str | None, float],
    threshold: float,
) -> Selection:
    """`familiarity` says, from 0 to 1, what each role remembers of the subject."""
    router = router_of(roster)
    if router.classifier is None:
        return Selection([], roster.default, threshold)
    matches = router.classifier.scores(text, views)
    odds = np.exp((matches - matches.max()) / TEMPERATURE)
    counts = dict(rows_of(COUNTS, roster.assistant_id))
    # As a share of logarithms, so that a favourite role can break a tie and no more.
    use = np.log1p([counts.get(role.pk, 0) for role in router.roles])
    figures = np.array(
        [router.classifier.confidences(matches), odds / odds.sum(), use / (use.sum() + len(use))]
    )
    scores = [
        Score(role, confidence, capability, familiarity.get(role.pk, 0), usage)
        for role, (confidence, capability, usage) in zip(
            router.roles, figures.T.tolist(), strict=True
        )
    ]
    return Selection(
        sorted(scores, key=lambda score: (-score.score, -score.capability)),
        roster.default,
        threshold,
    )


def overlapping(roster: Roster, role: Role) -> list[tuple[Role, float]]:
    """The other roles that answer much the same requests, and how much so."""
    router = router_of(roster)
    if router.classifier is None or role not in router.roles:
        return []
    overlaps = router.classifier.overlaps(router.roles.index(role)).tolist()
    pairs = zip(router.roles, overlaps, strict=True)
    return [(other, overlap) for other, overlap in pairs if other != role and overlap >= OVERLAP]
