"""Thin shells around two calls: submit a turn, and follow its events."""
