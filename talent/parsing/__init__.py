"""Turns a query into a typed request, with no language model."""
