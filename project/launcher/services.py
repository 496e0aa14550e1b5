"""Postgres and Valkey together: run by `serve`, or for the length of another command."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from core.errors import SetupError
from core.locks import Lock
from project.config import Config
from project.launcher import database, postgres, valkey
from project.launcher.children import Child


def owner_lock(config: Config) -> Lock:
    """Held by the one process that runs the services. Its note says when they are ready."""
    return Lock(config.run_dir / "services.lock")


@contextmanager
def owned(config: Config) -> Iterator[list[Child]]:
    """Run the services, after any command that is running them now has finished."""
    with owner_lock(config) as lock:
        if not lock.try_acquire():
            print("Waiting for another rolecall command to finish...", file=sys.stderr)
            lock.acquire()
        with running(config, lock) as children:
            yield children


@contextmanager
def borrowed(config: Config) -> Iterator[None]:
    """Use the services of whoever runs them; if nobody does, run them until we are done."""
    with owner_lock(config) as lock, Lock(config.run_dir / "borrowers.lock") as borrowers:
        while True:
            borrowers.acquire(shared=True)
            if lock.try_acquire():
                break
            if lock.note == "ready":
                yield
                return
            borrowers.release()
            time.sleep(0.05)
        with running(config, lock):
            try:
                yield
            finally:
                lock.note = ""
                borrowers.acquire()  # Waits for the commands that joined us.


@contextmanager
def running(config: Config, lock: Lock) -> Iterator[list[Child]]:
    lock.note = ""
    embedded = [
        service
        for service, url in ((postgres, config.database_url), (valkey, config.redis_url))
        if not url
    ]
    with ExitStack() as stack:
        if embedded:
            create_socket_dir(config)
        children: list[Child] = []
        for service in embedded:
            children.append(child := service.server(config))
            stack.callback(child.stop)
            child.start()
            child.wait_for(lambda: service.answers(config))  # noqa: B023
        if postgres in embedded:
            postgres.create_database(config)
        stack.callback(database.disconnect)
        database.check_connections(config)
        lock.note = "ready"
        stack.callback(setattr, lock, "note", "")
        yield children


def create_socket_dir(config: Config) -> None:
    """Whoever can enter this folder has the database, so it must be ours alone."""
    config.socket_dir.mkdir(mode=0o700, exist_ok=True)
    status = config.socket_dir.lstat()
    if status.st_uid != os.geteuid():
        raise SetupError(
            f"{config.socket_dir} belongs to another user: "
            "run RoleCall as that user, or choose another ROLECALL_DATA_DIR."
        )
    config.socket_dir.chmod(0o700)
