"""The users and the model of the fault run."""
