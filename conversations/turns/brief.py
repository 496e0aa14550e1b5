from dataclasses import dataclass, field
from typing import Any

from inference.prompts import PromptMessage


@dataclass(frozen=True)
class Brief:
    """What a client that keeps its own history sends along with a message."""

    # In place of the stored messages.
    history: list[PromptMessage]
    # They follow the role's prompt.
    instructions: list[str] = field(default_factory=list)
    # For the model server, in the calls whose text the user reads.
    options: dict[str, Any] = field(default_factory=dict)
    # A program reads the answer, so one model call writes it: no command, feature or stage.
    is_for_program: bool = False
