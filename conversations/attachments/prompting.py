from dataclasses import dataclass, field

from conversations.turns.turn import Turn


@dataclass(frozen=True)
class Enclosures:
    sections: list[str] = field(default_factory=list)
    image_urls: list[str] = field(default_factory=list)
    tokens: int = 0


def enclosures_for(turn: Turn, budget: int) -> Enclosures:
    return Enclosures()
