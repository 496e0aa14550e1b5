from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Any

Json = dict[str, Any]


class ToolError(Exception):
    """Told to the model, which may try something else or explain it to the user."""


@dataclass(frozen=True)
class Tool:
    name: str
    description: str
    parameters: Json
    run: Callable[[Json], Awaitable[Any]]
    # The service that must be credited where its data is shown: a name and an address.
    credit: Json = field(default_factory=dict)
    # Whether the result may be stored with the reply.
    keeps_result: bool = True

    @property
    def schema(self) -> Json:
        function = {"name": self.name, "description": self.description}
        return {"type": "function", "function": function | {"parameters": self.parameters}}


def takes(*required: str, **properties: Json) -> Json:
    return {"type": "object", "properties": properties, "required": list(required)}


def text(description: str) -> Json:
    return {"type": "string", "description": description}
