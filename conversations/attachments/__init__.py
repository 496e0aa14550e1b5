"""Pictures and documents sent with a message."""
