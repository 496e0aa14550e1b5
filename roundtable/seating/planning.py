"""A roundtable as it would be, with its cost, before anything is stored."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils import translation

from conversations.materials import Material
from inference.text import language_of
from roles.models import Assistant
from roundtable.agenda import calls_for
from roundtable.models import Switch
from roundtable.seating import switching
from roundtable.seating.parts import Part, get_part, suggested
from roundtable.seating.perspectives import PRESETS

MIN_SEATS, MAX_SEATS = 2, 8
ROUNDS, ROUNDS_AFTER_SWITCH, MAX_ROUNDS = 3, 1, 50
MAX_TOPIC_LENGTH = 2000


@dataclass(frozen=True)
class Plan:
    topic: str
    language: str
    first_roles: list[Part]
    second_roles: list[Part]
    rounds: int
    rounds_after_switch: int
    auto_confirm: bool
    material: Material | None

    @property
    def calls(self) -> int:
        return calls_for(len(self.first_roles), self.rounds, self.rounds_after_switch)


def plan(
    assistant: Assistant,
    topic: str,
    role_ids: Sequence[str] | None = None,
    preset: str | None = None,
    rounds: int = ROUNDS,
    rounds_after_switch: int = ROUNDS_AFTER_SWITCH,
    switch: str = Switch.OUTSIDE,
    auto_confirm: bool = False,
    material: Material | None = None,
) -> Plan:
    language = language_of(topic, fallback=translation.get_language() or "")
    wanted = role_ids or (PRESETS[preset].role_ids if preset else ())
    with translation.override(language):
        first = [get_part(assistant, each) for each in wanted] or suggested(assistant, topic)
        is_swap = switch == Switch.SWAP
        second = switching.swapped(first) if is_swap else switching.from_outside(first, topic)
    return Plan(topic, language, first, second, rounds, rounds_after_switch, auto_confirm, material)
