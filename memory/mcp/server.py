"""The protocol, through the official SDK. Each request has a server that knows only its user."""

import asyncio
import json
import logging
from functools import partial
from importlib.metadata import version
from typing import Any

from django.core.handlers.asgi import ASGIRequest
from django.http import HttpResponse
from mcp import types
from mcp.server.lowlevel import Server
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from starlette.types import Message

from core.db import in_thread
from core.errors import RoleCallError
from core.models import User
from core.text import storable
from memory.mcp import tools

logger = logging.getLogger(__name__)

VERSION = version("rolecall")
LISTING = [
    types.Tool(
        name=name,
        description=tool.description,
        input_schema=tool.arguments.model_json_schema(),
        annotations=types.ToolAnnotations(read_only_hint=tool.only_reads, open_world_hint=False),
    )
    for name, tool in tools.TOOLS.items()
]


async def respond(request: ASGIRequest, user: User) -> HttpResponse:
    """The SDK speaks ASGI, so it is played the request, and what it sends is collected."""
    incoming: asyncio.Queue[Message] = asyncio.Queue()
    incoming.put_nowait({"type": "http.request", "body": request.body})
    response = HttpResponse()

    async def send(message: Message) -> None:
        if message["type"] == "http.response.start":
            response.status_code = message["status"]
            for name, value in message.get("headers", []):
                response[name] = value
        else:
            response.write(message.get("body", b""))

    server = Server(
        "RoleCall", version=VERSION, on_list_tools=list_tools, on_call_tool=partial(call_tool, user)
    )
    manager = StreamableHTTPSessionManager(server, json_response=True, stateless=True)
    async with manager.run():
        await manager.handle_request(dict(request.scope), incoming.get, send)
    return response


async def list_tools(context: Any, params: Any) -> types.ListToolsResult:
    return types.ListToolsResult(tools=LISTING)


async def call_tool(
    user: User, context: Any, params: types.CallToolRequestParams
) -> types.CallToolResult:
    try:
        result = await in_thread(tools.call, user, params.name, params.arguments or {})
    except RoleCallError as error:
        return failure(error)
    except Exception:
        # The SDK could otherwise show the client what went wrong inside.
        logger.exception("The MCP tool %s failed", params.name)
        return failure(RoleCallError())
    text = types.TextContent(text=json.dumps(result, ensure_ascii=False))
    return types.CallToolResult(content=[text], structured_content=result)


def failure(error: RoleCallError) -> types.CallToolResult:
    text = types.TextContent(text=storable(f"{error.error_type}: {error}"))
    return types.CallToolResult(content=[text], is_error=True)
