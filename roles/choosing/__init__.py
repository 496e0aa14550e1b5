"""Chooses the role for a message, with no language model."""
