"""A built-in model's process, which costs nothing until someone asks for it."""

import time
from dataclasses import dataclass

from inference.builtin import progress
from inference.builtin.progress import Progress, Stage
from project.launcher.children import Child

RETRY_DELAY = 60


@dataclass
class ModelServer:
    part: str
    child: Child
    retry_at: float = 0

    def offer(self) -> None:
        progress.report(self.part, Progress(Stage.IDLE))

    def start(self) -> None:
        progress.report(self.part, Progress())
        self.child.start()

    def start_if_requested(self) -> None:
        request = progress.request_of(self.part)
        if request.exists():
            if not self.child.process and time.monotonic() >= self.retry_at:
                self.start()
            request.unlink()

    def note_exit(self) -> bool:
        """Return whether it had come up. If not, it would for now fail the same way again."""
        last = progress.read(self.part) or Progress()
        if last.stage == Stage.READY:
            progress.report(self.part, Progress())
            return True
        self.child.stop()
        self.retry_at = time.monotonic() + RETRY_DELAY
        progress.fail(self.part, last.error or "Its process ended while starting.")
        return False
