"""Who speaks when. It follows from the stored turns alone, so any worker can carry on."""

from collections.abc import Sequence
from dataclasses import dataclass

from roundtable.models import Roundtable, Seat, Stage, Turn

# No seat needs to hear another here, so all speak at once.
TOGETHER = (Stage.INTRODUCTION, Stage.KEYWORDS, Stage.VOTING, Stage.ROLE_SWITCH)


@dataclass(frozen=True)
class Slot:
    seat: Seat
    stage: str
    round: int = 1


def calls_for(seats: int, rounds: int, rounds_after_switch: int) -> int:
    """One for each turn, and one for the summary."""
    return seats * (len(TOGETHER) + rounds + rounds_after_switch) + 1


def rounds_of(table: Roundtable) -> int:
    rounds: dict[str, int] = {
        **dict.fromkeys(TOGETHER, 1),
        Stage.DISCUSSION: table.rounds,
        Stage.DISCUSSION_AFTER_SWITCH: table.rounds_after_switch,
    }
    return rounds.get(table.stage, 0)


def next_slots(table: Roundtable, seats: Sequence[Seat], turns: Sequence[Turn]) -> list[Slot]:
    """Those of the stage that can be spoken now: none, once it is over."""
    spoken = {(turn.seat_id, turn.round) for turn in turns if turn.stage == table.stage}
    for number in range(1, rounds_of(table) + 1):
        if due := [
            Slot(seat, table.stage, number) for seat in seats if (seat.pk, number) not in spoken
        ]:
            return due if table.stage in TOGETHER else due[:1]
    return []


def stages_of(table: Roundtable) -> list[Stage]:
    return [each for each in Stage if each != Stage.CONFIRMATION or not table.auto_confirm]


def stage_after(table: Roundtable) -> Stage:
    stages = stages_of(table)
    return stages[stages.index(Stage(table.stage)) + 1]
