"""The three ways in which a role can write a reply."""
