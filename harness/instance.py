"""A real `rolecall serve`, on data and a port of its own."""

import json
import os
import socket
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, Self

import psutil
import requests

from harness.client import Client, eventually

ROLECALL = str(Path(sys.executable).with_name("rolecall"))
OWN_SETTINGS = ("ROLECALL_", "OPENAI_", "DATABASE_URL", "REDIS_URL", "DJANGO_", "FLOW_MODE")
# Downloads are shared with the developer's own instance.
SHARED_SETTINGS = ("ROLECALL_CACHE_DIR", "ROLECALL_MODELS_DIR")
FIRST_START_TIMEOUT = 900
# For work that never asks a model, and should not start the built-in one.
NO_MODEL = {"ROLECALL_MODEL": "unused", "OPENAI_BASE_URL": "http://127.0.0.1:9/v1"}


def clean_environment() -> dict[str, str]:
    return {
        name: value
        for name, value in os.environ.items()
        if name in SHARED_SETTINGS or not name.startswith(OWN_SETTINGS)
    } | {"ROLECALL_WEB_TOOLS": "off", "ROLECALL_BUILTIN": "small"}


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Instance:
    def __init__(self, folder: Path, **settings: str) -> None:
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.data_dir = folder / "data"
        self.log = folder / f"serve-{self.port}.log"
        self.environment = (
            clean_environment() | {"ROLECALL_DATA_DIR": str(self.data_dir)} | settings
        )
        self.process: subprocess.Popen[bytes] | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.stop()

    def run(self, *arguments: str, **settings: str) -> subprocess.CompletedProcess[str]:
        return subprocess.run(
            [ROLECALL, *arguments],
            env=self.environment | settings,
            capture_output=True,
            text=True,
            timeout=FIRST_START_TIMEOUT,
            check=False,
        )

    def evaluate(self, function: str, *arguments: Any) -> Any:
        """Call a function, by its dotted path, in a process with this instance's database."""
        module = function.rpartition(".")[0]
        code = f"import json, {module}; print(json.dumps({function}(*{arguments!r})))"
        result = self.run("shell", "--no-imports", "--command", code)
        if result.returncode:
            raise RuntimeError(result.stderr)
        return json.loads(result.stdout)

    def launch(self, *options: str) -> Self:
        command = [ROLECALL, "serve", "--port", str(self.port), *options]
        with self.log.open("wb") as log:
            self.process = subprocess.Popen(command, env=self.environment, stdout=log, stderr=log)
        return self

    def wait_for(self, condition: Callable[[], bool]) -> Self:
        eventually(lambda: self.has_ended() or condition(), FIRST_START_TIMEOUT)
        if self.has_ended():
            raise RuntimeError(self.log.read_text())
        return self

    def start(self) -> Self:
        return self.launch().wait_for(self.is_healthy)

    def has_ended(self) -> bool:
        return self.process is None or self.process.poll() is not None

    def pid_of(self, child: str) -> int:
        """0 while the launcher is writing it."""
        return int((self.data_dir / "run" / f"{child}.lock").read_text() or 0)

    def stop(self) -> None:
        if self.process:
            self.process.terminate()
            self.process.wait(60)

    def is_healthy(self) -> bool:
        try:
            return (
                is_listening(self.port)
                and Client(self.url).request("GET", f"{self.url}/healthz").ok
            )
        except requests.ConnectionError:
            return False

    def processes(self) -> list[psutil.Process]:
        launcher = psutil.Process(self.process.pid if self.process else -1)
        return [launcher, *launcher.children(recursive=True)]

    def memory_of(self, module: str) -> float:
        """In MiB, of the children that run it."""
        running = (each for each in self.processes() if module in each.cmdline())
        return sum(each.memory_full_info().pss for each in running) / 2**20

    def add_user(self, name: str, *options: str) -> Client:
        result = self.run("adduser", name, *options)
        result.check_returncode()
        return Client(self.url, result.stdout.split()[-1])
