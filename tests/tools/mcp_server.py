"""A small MCP server: over stdio, or over Streamable HTTP on the port given."""

import os
import sys

from mcp.server import MCPServer

server = MCPServer("test", log_level="ERROR")


@server.tool()
def shout(text: str) -> str:
    """Says it louder."""
    return text.upper()


@server.tool()
def variable(name: str) -> str:
    """Reads the server's environment."""
    return os.environ[name]


if sys.argv[1:]:
    server.run("streamable-http", host="127.0.0.1", port=int(sys.argv[1]))
else:
    server.run()
