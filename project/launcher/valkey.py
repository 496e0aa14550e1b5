"""The embedded Valkey: Celery's broker, the channel layer and the cache."""

import socket

from project.config import Config
from project.launcher import programs
from project.launcher.children import Child


def server(config: Config) -> Child:
    binaries = programs.install(config.cache_dir, "valkey-9", "valkey-server 9.*")
    folder = config.data_dir / "valkey"
    folder.mkdir(mode=0o700, exist_ok=True)
    options = {
        "port": "0",
        "unixsocket": str(config.socket_dir / "valkey.sock"),
        "dir": str(folder),
        "appendonly": "yes",
        "save": "",
        "locale-collate": "C",
        "loglevel": "warning",
    }
    arguments = [part for name, value in options.items() for part in (f"--{name}", value)]
    command = [str(binaries / "valkey-server"), *arguments]
    return Child("valkey", command, config.run_dir, config.log_dir / "valkey.log")


def answers(config: Config) -> bool:
    with socket.socket(socket.AF_UNIX) as probe:
        return probe.connect_ex(str(config.socket_dir / "valkey.sock")) == 0
