"""Reads what a user says during a guided task, with no database and no model.

Patterns are written for folded text: lower case, half-width punctuation, Simplified Chinese.
"""
