"""What a role can call on: the built-in tools, and those of MCP servers."""
