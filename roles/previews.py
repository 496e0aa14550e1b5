"""What a role comes to, once everything that it builds on is filled in."""

from dataclasses import dataclass

from roles.choosing.scoring import overlapping
from roles.models import Assistant, Role
from roles.prompts import system_prompt
from roles.roster import resolved, roster_of
from roles.stages import Stage, read_stages


@dataclass(frozen=True)
class Overlap:
    role_id: str
    name: str
    overlap: float


@dataclass(frozen=True)
class Preview:
    prompt: str
    flow_mode: str
    stages: list[Stage]
    overlaps: list[Overlap]


def preview(role: Role, among: Assistant) -> Preview:
    [acting] = resolved([role])
    overlaps = [
        Overlap(other.pk, other.display_name, overlap)
        for other, overlap in overlapping(roster_of(among), role)
    ]
    return Preview(system_prompt(acting), acting.flow_mode, read_stages(acting.stages), overlaps)
