"""A prompt: the seat's role, the topic, what has been said, and last of all what to do now."""

import json
from collections.abc import Sequence
from dataclasses import dataclass

from inference.prompts import PromptMessage, clipped, prompt_tokens, user_message
from roundtable.agenda import Slot, rounds_of
from roundtable.debating.instructions import (
    LANGUAGES,
    MANNERS,
    MATERIAL,
    SECRETARY,
    SUMMARISE,
    SWITCHED,
    TASKS,
)
from roundtable.debating.record import Record
from roundtable.keywords import tally
from roundtable.models import Roundtable, Seat

# Of the budget, the most that each may take.
ROLE_SHARE, TOPIC_SHARE, MATERIAL_SHARE, TASK_SHARE = 0.2, 0.15, 0.25, 0.2


@dataclass(frozen=True)
class Prompter:
    table: Roundtable
    seats: Sequence[Seat]
    record: Record

    @property
    def words(self) -> dict[str, str]:
        return {
            "names": ", ".join(seat.name for seat in self.seats),
            "language": LANGUAGES[self.table.language],
            "keywords": ", ".join(self.table.keywords),
        }

    def for_slot(self, slot: Slot, budget: int) -> list[PromptMessage]:
        seat = slot.seat
        roles = {"first": seat.first_role["name"], "second": seat.second_role["name"]}
        words = self.words | roles | {"name": seat.name, "role": seat.role["name"]}
        instructions = [clipped(seat.role["prompt"], budget * ROLE_SHARE), MANNERS.format(**words)]
        if self.table.has_switched:
            instructions.append(SWITCHED.format(**words))
        ballot = ", ".join(standing.keyword for standing in tally(self.record.turns))
        task = TASKS[slot.stage].format(
            **words, ballot=ballot, round=slot.round, rounds=rounds_of(self.table)
        )
        unanswered = self.unanswered_by(seat) if "discussion" in slot.stage else []
        if unanswered:
            task += f" First answer what the user interjected: {' '.join(reversed(unanswered))}"
        # Where a seat stood is recalled for it, however long ago that was.
        subjects = [*unanswered[-2:], *self.table.keywords, *self.record.said_by(seat.pk)[:1]]
        return self.assembled(
            "\n\n".join(instructions), f"It is your turn, {seat.name}. {task}", subjects, budget
        )

    def for_summary(self, budget: int) -> list[PromptMessage]:
        positions = [said for seat in self.seats for said in self.record.said_by(seat.pk)[:1]]
        subjects = [*self.table.keywords, *positions]
        return self.assembled(
            SECRETARY.format(**self.words), SUMMARISE.format(**self.words), subjects, budget
        )

    def unanswered_by(self, seat: Seat) -> list[str]:
        turns = self.record.turns
        heard = max(
            (turn.heard for turn in turns if turn.seat == seat and turn.is_argument), default=0
        )
        return [
            " ".join(turn.content.split())
            for turn in turns
            if not turn.seat and turn.position > heard
        ]

    def assembled(
        self, instructions: str, task: str, subjects: Sequence[str], budget: int
    ) -> list[PromptMessage]:
        opening = [f"Topic: {clipped(self.table.topic, budget * TOPIC_SHARE)}"]
        if items := self.table.items:
            share = budget * MATERIAL_SHARE / len(items)
            lines = sorted(clipped(line, share) for line in items.values())
            opening.append(f"{MATERIAL}\n{json.dumps(lines, ensure_ascii=False, indent=0)}")

        def with_transcript(transcript: str) -> list[PromptMessage]:
            said = f"What has been said:\n{transcript or 'Nothing yet.'}"
            request = "\n\n".join([*opening, said, clipped(task, max(budget * TASK_SHARE, 200))])
            return [{"role": "system", "content": instructions}, user_message(request)]

        room = budget - prompt_tokens(with_transcript(""))
        return with_transcript(self.record.told_within(room, len(self.seats), subjects))
