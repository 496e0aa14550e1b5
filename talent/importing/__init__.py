"""Reads candidates from files: a table, what its columns hold, then one person a row."""
