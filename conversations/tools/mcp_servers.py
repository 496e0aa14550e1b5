"""The tools that an admin's MCP servers offer to roles."""

import re
from functools import partial

from conversations.models import ToolSource
from conversations.tools.base import Json, Tool, ToolError
from core.mcp_client import Server, call_tool, connected
from core.text import storable

MAX_TOOLS = 64
MAX_NAME_LENGTH = 64


def connection_to(server: ToolSource) -> Server:
    return Server(
        server.name, server.base_url, server.encrypted_key, server.command, server.key_variable
    )


def is_allowed(server: ToolSource) -> bool:
    return connection_to(server).is_allowed


def tools_of(server: ToolSource) -> list[Tool]:
    return [
        Tool(
            re.sub(r"[^\w-]", "_", f"{server.name}_{tool['name']}", flags=re.A)[:MAX_NAME_LENGTH],
            tool["description"],
            tool["parameters"],
            partial(call_tool, connection_to(server), tool["name"]),
        )
        for tool in server.listing
    ]


async def list_tools(server: ToolSource) -> list[Json]:
    async with connected(connection_to(server)) as client:
        page = await client.list_tools()
        tools = list(page.tools)
        while page.next_cursor and page.tools and len(tools) <= MAX_TOOLS:
            page = await client.list_tools(cursor=page.next_cursor)
            tools += page.tools
    if len(tools) > MAX_TOOLS:
        raise ToolError(f"{server.name} offers more than {MAX_TOOLS} tools.")
    return [
        {"name": t.name, "description": storable(t.description or ""), "parameters": t.input_schema}
        for t in tools
    ]
