import gc

# Python's own 700 has it look for cycles several times in every turn.
OBJECTS_BETWEEN_COLLECTIONS = 20_000


def settle() -> None:
    """What a server has loaded stays for good, so the collector need not keep looking at it."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
