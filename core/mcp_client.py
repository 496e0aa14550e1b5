"""Connections to MCP servers, through the official SDK."""

import asyncio
import json
import shlex
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field
from importlib import import_module
from typing import TYPE_CHECKING, Any

import httpx2
from django.conf import settings

from core.addresses import is_local
from core.encryption import decrypt
from core.errors import RoleCallError

if TYPE_CHECKING:
    from mcp import Client

TIMEOUT = 60


class McpServerError(RoleCallError):
    error_type = "MCP_SERVER_FAILED"
    status = 502


@dataclass(frozen=True)
class Server:
    """One at an address, or one that a command starts."""

    name: str
    base_url: str
    encrypted_key: str = field(repr=False)
    command: str = ""
    key_variable: str = ""

    @property
    def is_allowed(self) -> bool:
        return settings.WEB_TOOLS or bool(self.command) or is_local(self.base_url)


@asynccontextmanager
async def connected(server: Server, seconds: float = TIMEOUT) -> AsyncIterator["Client"]:
    """The time limit covers the whole block."""
    if not server.is_allowed:
        raise McpServerError("ROLECALL_WEB_TOOLS is off, and this server is on another machine.")
    mcp = await asyncio.to_thread(import_module, "mcp")  # Heavy, and most servers have none.
    key = decrypt(server.encrypted_key)
    try:
        async with asyncio.timeout(seconds), AsyncExitStack() as stack:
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
                    timeout=seconds,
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
        reason = str(cause) or type(cause).__name__
        raise McpServerError(f"{server.name} failed: {reason}") from error


async def call_tool(
    server: Server, name: str, arguments: dict[str, Any], seconds: float = TIMEOUT
) -> str:
    """Each call has a connection of its own."""
    async with connected(server, seconds) as client:
        result = await client.call_tool(name, arguments)
    parts = [getattr(part, "text", f"[{part.type}, not shown]") for part in result.content]
    output = "\n".join(parts) or json.dumps(result.structured_content, ensure_ascii=False)
    if result.is_error:
        raise McpServerError(output)
    return output
