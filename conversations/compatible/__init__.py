"""OpenAI's chat protocol, over the same turn as every other transport."""
