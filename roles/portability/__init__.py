"""Roles as files: our own YAML and JSON, and character cards."""
