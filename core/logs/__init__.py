"""Logs that say which request a line belongs to, and never what anyone wrote."""
