"""The loop that answers questions from the state, and never waits for the other."""
