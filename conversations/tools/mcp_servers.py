"""Tools on MCP servers, through the official SDK. Each call has a connection of its own."""

import asyncio
import json
import re
import shlex
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from importlib import import_module
from typing import Any

import httpx2
from django.conf import settings

from conversations.models import ToolSource
from conversations.tools.base import Json, Tool, ToolError
from core.addresses import is_local
from core.encryption import decrypt
from core.text import storable

TIMEOUT = 60
MAX_TOOLS = 64
MAX_NAME_LENGTH = 64


def is_allowed(server: ToolSource) -> bool:
    return settings.WEB_TOOLS or bool(server.command) or is_local(server.base_url)


def tools_of(server: ToolSource) -> list[Tool]:
    return [
        Tool(
            re.sub(r"[^\w-]", "_", f"{server.name}_{tool['name']}", flags=re.A)[:MAX_NAME_LENGTH],
            tool["description"],
            tool["parameters"],
            partial(call_tool, server, tool["name"]),
        )
        for tool in server.listing
    ]


@asynccontextmanager
async def connected(server: ToolSource) -> AsyncIterator[Any]:
    if not is_allowed(server):
        raise ToolError("ROLECALL_WEB_TOOLS is off, and this server is on another machine.")
    mcp = await asyncio.to_thread(import_module, "mcp")  # Heavy, and most servers have none.
    key = decrypt(server.encrypted_key)
    try:
        async with asyncio.timeout(TIMEOUT), AsyncExitStack() as stack:
            if server.command:
                # The SDK passes on only a few harmless variables, and so none of our secrets.
                program, *arguments = shlex.split(server.command)
                variables = {server.key_variable: key} if server.key_variable else None
                transport = mcp.StdioServerParameters(
                    command=program, args=arguments, env=variables
                )
            else:
                http = httpx2.AsyncClient(
                    headers={"Authorization": f"Bearer {key}"} if key else {},
                    timeout=TIMEOUT,
                    trust_env=not is_local(server.base_url),
                )
                transport = mcp.client.streamable_http.streamable_http_client(
                    server.base_url, http_client=await stack.enter_async_context(http)
                )
            yield await stack.enter_async_context(mcp.Client(transport))
    # Its transports wrap the errors of processes, HTTP and the protocol in nested groups.
    except Exception as error:
        cause: BaseException = error
        while isinstance(cause, BaseExceptionGroup):
            cause = cause.exceptions[0]
        raise ToolError(f"{server.name} failed: {str(cause) or type(cause).__name__}") from error


async def list_tools(server: ToolSource) -> list[Json]:
    async with connected(server) as client:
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


async def call_tool(server: ToolSource, name: str, arguments: Json) -> str:
    async with connected(server) as client:
        result = await client.call_tool(name, arguments)
    parts = [getattr(part, "text", f"[{part.type}, not shown]") for part in result.content]
    output = "\n".join(parts) or json.dumps(result.structured_content, ensure_ascii=False)
    if result.is_error:
        raise ToolError(output)
    return output
