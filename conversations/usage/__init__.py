"""What turns cost, and how many a user may take."""
