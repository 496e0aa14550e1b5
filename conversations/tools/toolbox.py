"""The tools of one turn. They are fixed before the model is asked, and nothing can add to them."""

import json
import logging
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, Self

from django.conf import settings
from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match
from referencing import Registry

from conversations.models import ToolSource
from conversations.tools import arithmetic, clock, finance, mcp_servers, recall, weather
from conversations.tools.base import Json, Tool, ToolError
from conversations.turns.turn import Turn
from core.errors import RoleCallError
from core.text import storable
from roles.models import BuiltinTool

logger = logging.getLogger(__name__)

MAX_RESULT_LENGTH = 8000
# Built-in tools last, so that no server can take one's name.
SOURCES = """
    SELECT * FROM conversations_toolsource
    WHERE is_enabled AND CASE WHEN is_builtin THEN name = ANY(%s)
        ELSE id IN (SELECT toolsource_id FROM conversations_toolsource_roles WHERE role_id = %s) END
    ORDER BY is_builtin, name
"""
WEB_TOOLS: dict[str, Callable[[ToolSource], Tool | None]] = {
    BuiltinTool.WEATHER: weather.weather_tool,
    BuiltinTool.EXCHANGE_RATE: finance.exchange_rate_tool,
    BuiltinTool.STOCK_QUOTE: finance.stock_quote_tool,
}


@dataclass(frozen=True)
class Toolbox:
    tools: dict[str, Tool]

    @classmethod
    def for_turn(cls, turn: Turn) -> Self:
        allowed = BuiltinTool.values if turn.role.tools is None else turn.role.tools
        sources = ToolSource.objects.raw(SOURCES, [list(allowed), turn.role.pk])
        return cls({tool.name: tool for source in sources for tool in tools_of(source, turn)})

    @property
    def schemas(self) -> list[Json]:
        return [tool.schema for tool in self.tools.values()]

    def only(self, names: Iterable[str]) -> "Toolbox":
        return Toolbox({name: self.tools[name] for name in names if name in self.tools})

    async def call(self, name: str, raw_arguments: str) -> tuple[bool, str]:
        """Return whether it worked, and the result or the cause."""
        try:
            if name not in self.tools:
                raise ToolError(f"There is no tool called {name}.")
            result = await self.tools[name].run(checked(self.tools[name], raw_arguments))
        except (ToolError, RoleCallError) as error:
            return False, as_text(str(error))
        except Exception:
            logger.exception("The tool %s failed", name)
            return False, "The tool failed unexpectedly."
        return True, as_text(result)


def tools_of(source: ToolSource, turn: Turn) -> list[Tool]:
    if not source.is_builtin:
        return mcp_servers.tools_of(source) if mcp_servers.is_allowed(source) else []
    if source.name in WEB_TOOLS:
        tool = WEB_TOOLS[source.name](source) if settings.WEB_TOOLS else None
        return [tool] if tool else []
    local = [clock.DATE_TIME, arithmetic.CALCULATE]
    local += [recall.recall_tool(turn)] if turn.shares_memory else []
    return [tool for tool in local if tool.name == source.name]


def checked(tool: Tool, raw_arguments: str) -> Json:
    try:
        arguments = json.loads(raw_arguments)
        # Models write null for an argument that they mean to leave out.
        arguments = {name: value for name, value in arguments.items() if value is not None}
    except (ValueError, AttributeError, RecursionError):
        raise ToolError("The arguments must be a JSON object.") from None
    # With an empty registry, no address in a server's schema is ever fetched.
    validator = Draft202012Validator(tool.parameters, registry=Registry())
    if fault := best_match(validator.iter_errors(arguments)):
        raise ToolError(f"Invalid arguments at {fault.json_path}: {fault.message}")
    return arguments


def as_text(result: Any) -> str:
    text = result if isinstance(result, str) else json.dumps(result, ensure_ascii=False)
    return storable(text[:MAX_RESULT_LENGTH] + " [cut short]" * (len(text) > MAX_RESULT_LENGTH))
