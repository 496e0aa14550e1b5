"""What a guide is made of."""

from core.imports import Record

MAX_STEPS = 200


class Step(Record, frozen=True):
    description: str
    title: str = ""
    tools: tuple[str, ...] = ()
    visual_cues: tuple[str, ...] = ()
    completion_indicators: tuple[str, ...] = ()
    safety_notes: tuple[str, ...] = ()
    duration: str = ""
