"""The roles that a seat can play: the user's own, and the built-in perspectives."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cache

from django.utils.translation import gettext as _

from inference.embeddings import Vector, embed, views_of
from inference.text import fold_name
from roles.access import get_role_of
from roles.choosing.scoring import select
from roles.errors import RoleNotFoundError
from roles.models import Assistant, Role
from roles.prompts import system_prompt
from roles.roster import roster_of
from roundtable.seating.perspectives import ALL_ROUND, PERSPECTIVES

SUGGESTED_SEATS, SUGGESTED_OWN = 4, 2
# A role is suggested only well above the gate, since any topic is near some role.
CLEAR_MATCH = 0.8
# The likeness to a topic that a specialist needs to come before an all-round perspective.
ALL_ROUND_LIKENESS = 0.25


@dataclass(frozen=True)
class Part:
    id: str
    name: str
    prompt: str
    provider_id: int | None = None

    @classmethod
    def of(cls, role: Role) -> "Part":
        return cls(role.pk, role.display_name, system_prompt(role, language=""), role.provider_id)

    @property
    def key(self) -> str:
        """Two parts of one name are one role to a reader."""
        return fold_name(self.name)


def perspective(key: str) -> Part:
    name, concern = PERSPECTIVES[key]
    return Part(key, _(name), f"Your role now: {name}. You look out for {concern}.")


def get_part(assistant: Assistant, role_id: str) -> Part:
    """By a role's id or slug, of any of the user's assistants, or by a perspective's id."""
    holder = Assistant.objects.filter(user=assistant.user_id, roles=role_id).first()
    with suppress(RoleNotFoundError):
        if (role := get_role_of(holder or assistant, role_id)).is_active:
            return Part.of(role)
    if role_id not in PERSPECTIVES:
        raise RoleNotFoundError(id=role_id)
    return perspective(role_id)


def perspectives_on(topic: str) -> list[Part]:
    """All of them, those with most to say first."""
    vector = embed(topic)

    def bearing(key: str) -> float:
        if key in ALL_ROUND:
            return ALL_ROUND_LIKENESS - ALL_ROUND.index(key) / 100
        return float(vector @ concern_of(key))

    return [perspective(key) for key in sorted(PERSPECTIVES, key=bearing, reverse=True)]


@cache
def concern_of(key: str) -> Vector:
    return embed(": ".join(PERSPECTIVES[key]))


def suggested(assistant: Assistant, topic: str) -> list[Part]:
    """The user's roles that suit the topic, then perspectives, with one sure to object."""
    ranking = select(roster_of(assistant), topic, views_of(topic), {}, CLEAR_MATCH).ranking
    own = [
        Part.of(score.role)
        for score in ranking
        if score.confidence >= CLEAR_MATCH and not (score.role.is_default or score.role.feature)
    ]
    parts: dict[str, Part] = {}
    for part in [*own[:SUGGESTED_OWN], perspective("sceptic"), *perspectives_on(topic)]:
        parts.setdefault(part.key, part)
    return list(parts.values())[:SUGGESTED_SEATS]
