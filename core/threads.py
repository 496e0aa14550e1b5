import threading


class LocksByKey:
    """Threads with the same key take turns. The locks are few, so two keys may share one."""

    def __init__(self) -> None:
        self.locks = [threading.Lock() for _ in range(64)]

    def __getitem__(self, key: str) -> threading.Lock:
        return self.locks[hash(key) % len(self.locks)]
