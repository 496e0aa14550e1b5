"""The loop that takes observations and keeps the state."""
