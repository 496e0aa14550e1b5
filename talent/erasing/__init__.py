"""Takes candidates out of everything that holds or names them."""

from talent.erasing.actions import delete_pool, erase

__all__ = ["delete_pool", "erase"]
