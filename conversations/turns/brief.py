from dataclasses import dataclass, field
from typing import Any

from inference.prompts import PromptMessage


@dataclass(frozen=True)
class ClientTools:
    """What the model may ask the client to run."""

    schemas: list[dict[str, Any]] = field(default_factory=list)
    # For the model server, along with the schemas.
    options: dict[str, Any] = field(default_factory=dict)

    @property
    def must_call(self) -> bool:
        return "tool_choice" in self.options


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
    tools: ClientTools = field(default_factory=ClientTools)
    # The calls to those tools since the message, and their results.
    exchange: list[PromptMessage] = field(default_factory=list)
