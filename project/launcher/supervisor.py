"""`rolecall serve`: starts everything in order, restarts what dies, and ends it all."""

import signal
import time
from contextlib import ExitStack, suppress

from django.db import DatabaseError, connection

from conversations.turns.endings import interrupt_running_turns
from core.accounts import links
from core.errors import SetupError
from core.migrating import migrate
from inference import embeddings
from inference.builtin import catalog, progress, sources
from inference.endpoints import has_provider
from project.config import Config
from project.launcher import database, services
from project.launcher.address import Address
from project.launcher.children import STOP_TIMEOUT, Child, python_module
from project.launcher.model_server import ModelServer
from project.launcher.terminal import Terminal

WEB, WORKER = PARTS = ("web", "worker")
STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
RESTART_DELAY = 3
PROVIDER_CHECK_INTERVAL = 2


class Supervisor:
    def __init__(self, config: Config, address: Address, only: str | None = None) -> None:
        self.config = config
        self.serves, self.works = only != WORKER, only != WEB
        self.address = address
        self.terminal = Terminal()
        self.stack = ExitStack()
        self.watched: list[Child] = []
        self.next_provider_check = 0.0
        self.web = self.python(WEB, "project.launcher.web", address.host, str(address.port))
        self.web.stop_timeout = config.shutdown_seconds + STOP_TIMEOUT
        self.embedder = self.python("embedder", "inference.builtin", progress.EMBEDDER)
        self.chat, self.vision = self.models = [
            ModelServer(part, self.python(f"{part}-model", "inference.builtin", part))
            for part in (progress.CHAT, progress.VISION)
        ]
        self.worker = self.python(
            WORKER,
            *("celery", "--app=project.celery", "--quiet", "worker", "--pool=threads"),
            *("--concurrency=8", "--without-mingle", "--without-gossip", "--without-heartbeat"),
            *("--beat", f"--schedule={config.run_dir / 'schedule'}"),
        )

    def python(self, name: str, *command: str) -> Child:
        return Child(name, python_module(*command), self.config.run_dir)

    def run(self) -> None:
        handle_stop_signals(self.interrupt)
        with suppress(KeyboardInterrupt), self.stack:
            try:
                self.start()
                while True:
                    self.tend()
                    time.sleep(0.2)
            finally:
                handle_stop_signals(self.hurry)

    def interrupt(self, *_: object) -> None:
        handle_stop_signals(self.hurry)
        raise KeyboardInterrupt

    def hurry(self, number: int, frame: object) -> None:
        """A second Ctrl-C. Whatever the worker was doing is picked up after the next start."""
        if number == signal.SIGINT:
            self.web.send(signal.SIGINT)
            self.worker.send(signal.SIGKILL)

    def start(self) -> None:
        if self.config.models_dir and not embeddings.is_prepared():
            sources.find(catalog.EMBEDDER, self.config.models_dir)
        self.web.claim().close()
        if self.serves:
            self.address.check_free()
            links.record_address(self.address.url)
        progress.clear()
        self.stack.callback(progress.clear)
        for model in self.models:
            model.offer()
        self.stack.enter_context(self.terminal)
        # Registered now so that they stop in the reverse order: the web server first.
        self.watched += self.stack.enter_context(services.owned(self.config))
        for child in (self.chat.child, self.vision.child, self.worker, self.web, self.embedder):
            self.stack.callback(child.stop)
        self.stack.callback(self.terminal.say, "Stopping... (Ctrl-C again cuts replies short)")

        self.prepare_database()
        if self.serves:
            self.watch(self.web)
        if not embeddings.is_prepared():
            progress.report(progress.EMBEDDER, progress.Progress())
            self.embedder.start()
        self.start_chat_if_needed()
        if self.serves:
            first_admin_link = links.first_admin_link()
            self.web.wait_for(self.address.answers)
            self.terminal.greet(links.address(), first_admin_link)
        else:
            self.terminal.say("RoleCall's worker is running (Ctrl-C stops it)", style="bold")
        if self.works:
            self.watch(self.worker)

    def prepare_database(self) -> None:
        if self.config.database_url:
            database.check_secret_key()
        migrate()
        if not self.config.database_url:
            # Nobody else can be writing to an embedded database, so leases need not run out.
            interrupt_running_turns()

    def watch(self, child: Child) -> None:
        child.start()
        self.watched.append(child)

    def tend(self) -> None:
        self.terminal.show_progress()
        if self.embedder.has_exited:
            self.embedder.stop()
            if not embeddings.is_prepared():
                failure = progress.read(progress.EMBEDDER)
                raise SetupError((failure and failure.error) or "Could not prepare the embedder.")
        for child in self.watched:
            if needs_restart(child):
                self.restart(child)
        for model in self.models:
            if needs_restart(model.child) and model.note_exit():
                self.restart(model.child)
            model.start_if_requested()
        with suppress(DatabaseError):
            self.start_chat_if_needed()

    def restart(self, child: Child) -> None:
        child.stop()
        self.terminal.say(f"The {child.name} process ended; starting it again.")
        child.start()

    def start_chat_if_needed(self) -> None:
        """An admin can turn the last provider off at any time."""
        if self.chat.child.started_at or time.monotonic() < self.next_provider_check:
            return
        self.next_provider_check = time.monotonic() + PROVIDER_CHECK_INTERVAL
        try:
            if not has_provider():
                self.chat.start()
        finally:
            connection.close()


def needs_restart(child: Child) -> bool:
    return child.has_exited and time.monotonic() > child.started_at + RESTART_DELAY


def handle_stop_signals(handler: "signal._HANDLER") -> None:
    for number in STOP_SIGNALS:
        # Under nohup, a closed terminal is not a request to stop.
        if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, handler)
