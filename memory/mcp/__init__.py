"""Serves a user's roles and memory to MCP clients, under PromptX's tool names."""
