"""What a user can say in a chat to save, delete and review memories."""
