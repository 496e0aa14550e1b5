"""Criteria, and the sessions that apply them to a pool step by step."""
