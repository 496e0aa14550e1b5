"""A child process that cannot outlive the launcher, however the launcher ends."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import nullcontext, suppress
from dataclasses import dataclass, field
from pathlib import Path
from signal import SIGKILL, SIGTERM, Signals

from core.errors import SetupError
from core.locks import Lock

START_TIMEOUT = 120
STOP_TIMEOUT = 15


def python_module(name: str, *arguments: str) -> list[str]:
    # -P: a `core` or `project` in the current folder must not shadow ours.
    return [sys.executable, "-P", "-m", name, *arguments]


@dataclass
class Child:
    name: str
    command: Sequence[str | Path]
    run_dir: Path
    # Without one, it writes where the launcher does.
    log_file: Path | None = None
    stop_timeout: float = STOP_TIMEOUT
    stop_signal: Signals = SIGTERM
    orphan_signal: Signals = SIGKILL
    before_start: Callable[[], None] = lambda: None
    started_at: float = field(default=0, init=False)
    process: subprocess.Popen[bytes] | None = field(default=None, init=False)
    tether: subprocess.Popen[bytes] | None = field(default=None, init=False)

    @property
    def has_exited(self) -> bool:
        return self.process is not None and self.process.poll() is not None

    def start(self) -> None:
        if self.log_file:
            self.log_file.parent.mkdir(mode=0o700, exist_ok=True)
        with (
            self.claim() as lock,
            self.log_file.open("ab") if self.log_file else nullcontext() as log,
        ):
            self.before_start()
            # The child and its own children inherit the lock, so it is held while any lives.
            self.process = subprocess.Popen(
                self.command,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                pass_fds=[lock.descriptor],
                start_new_session=True,
            )
            lock.note = str(self.process.pid)
        # `read` returns when the launcher's end of the pipe closes, even after kill -9.
        signal_name = self.orphan_signal.name.removeprefix("SIG")
        self.tether = subprocess.Popen(
            ["/bin/sh", "-c", f"read _; kill -s {signal_name} -- -{self.process.pid}"],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        self.started_at = time.monotonic()

    def claim(self) -> Lock:
        """Take this child's lock, first ending whatever an earlier launcher left holding it."""
        lock = Lock(self.run_dir / f"{self.name}.lock")
        if not lock.try_acquire():
            with suppress(ProcessLookupError, ValueError):
                os.killpg(int(lock.note), self.orphan_signal)
            if not wait_until(lock.try_acquire, STOP_TIMEOUT):
                raise SetupError(f"An earlier {self.name} (process {lock.note}) will not end.")
        return lock

    def wait_for(self, is_ready: Callable[[], bool]) -> None:
        wait_until(lambda: self.has_exited or is_ready(), START_TIMEOUT)
        if not is_ready():
            cause = f"see {self.log_file}" if self.log_file else "see its messages above"
            raise SetupError(f"Could not start {self.name}: {cause}.")

    def send(self, signal: Signals) -> None:
        if self.process:
            self.process.send_signal(signal)

    def stop(self) -> None:
        if self.process:
            self.send(self.stop_signal)
            with suppress(subprocess.TimeoutExpired):
                self.process.wait(self.stop_timeout)
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self.process.pid, SIGKILL)
            self.process.wait()
        if self.tether:
            self.tether.kill()
            self.tether.communicate()
        self.process = self.tether = None


def wait_until(condition: Callable[[], bool], timeout: float) -> bool:
    deadline = time.monotonic() + timeout
    while not condition():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.02)
    return True
