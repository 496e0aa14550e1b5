"""Recognises what users say about roles: switch to one, name the current one, list them all."""
