"""A conversation is a tree, of which one line is in view and the rest is set aside."""

from conversations.branching.tree import every_message

__all__ = ["every_message"]
