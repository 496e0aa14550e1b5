"""Shares one assistant's memory with the PromptX server that an admin has linked to it."""
