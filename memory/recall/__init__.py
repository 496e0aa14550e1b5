"""One ranking over an assistant's memories and past messages."""
