"""Reads what users say of themselves, in English and Chinese, without a language model.

Grammar finds the clauses that could be about the user, and a small classifier picks those that
last. Patterns are written for folded text: lower case, half-width punctuation, Simplified Chinese.
"""
