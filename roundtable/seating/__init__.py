"""Who sits at a table, before the switch and after it."""
