"""Servers on outside Postgres and Redis may share a data folder, each with its own run folder."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import count

from django.conf import settings

from core.accounts import links
from core.errors import SetupError
from core.locks import Lock
from project.config import SERVER_NUMBER, Config


@contextmanager
def claimed(config: Config) -> Iterator[Config]:
    """The configuration of the first server that is not running, for us and our children."""
    for number in count(1):
        ours = replace(config, server_number=number)
        with Lock(ours.run_dir / "serve.lock") as lock:
            if lock.try_acquire():
                os.environ[SERVER_NUMBER] = str(number)
                settings.RUN_DIR = ours.run_dir
                yield ours
                return
        if config.embeds_services:
            raise SetupError(
                f"RoleCall is already running on the data in {config.data_dir}, "
                f"at {links.address()}."
            )
