"""A turn, from the stored message to the finished reply."""
