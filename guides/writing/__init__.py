"""Writing, importing and keeping guides."""
