"""The web process: `python -m project.launcher.web HOST PORT`."""

import asyncio
import resource
import socket
import sys
import time
from contextlib import suppress
from signal import SIGINT
from types import FrameType

import uvicorn
from django.conf import settings

from project.launcher.address import Address

# How long a stopping server still takes connections, for a balancer to see that it is not ready.
NOTICE_SECONDS = 5
POLL_SECONDS = 0.2
OPEN_FILES = 65_536


class Server(uvicorn.Server):
    """SIGTERM lets running turns finish and reach their clients. SIGINT interrupts them."""

    is_hurried = False

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        self.should_exit = True
        self.is_hurried |= sig == SIGINT

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # These import models, which the application has set up by now.
        from conversations.turns import runner
        from project import health

        health.stopping.set()
        began = time.monotonic()
        while (busy := runner.busy_conversations()) and not self.is_hurried:
            await asyncio.sleep(POLL_SECONDS)
            waited = time.monotonic() - began
            if waited > settings.CONFIG.shutdown_seconds:
                break
            if waited > NOTICE_SECONDS:
                self.turn_away_all_but(busy | runner.busy_conversations())
        if self.is_hurried:
            self.config.timeout_graceful_shutdown = 0
        await runner.interrupt_all()
        await asyncio.sleep(POLL_SECONDS / 2)  # For followers to send the last events.
        await super().shutdown(sockets)

    def turn_away_all_but(self, conversation_ids: set[str]) -> None:
        """Or new turns would keep a busy server from ever finishing. A response is not cut."""
        for listener in self.servers:
            listener.close()
        for connection in list(self.server_state.connections):
            scope = getattr(connection, "scope", None) or {}
            if scope.get("type") != "websocket":
                connection.shutdown()
            elif scope["path"].rpartition("/")[2] not in conversation_ids:
                connection.shutdown()
                # A client that has stopped reading would keep it half closed.
                connection.transport.abort()


def allow_many_sockets() -> None:
    """Many systems start a process with room for 1,024 files, and let it ask for more."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(OPEN_FILES, hard)
    if soft != resource.RLIM_INFINITY and soft < wanted:
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def serve(address: Address) -> None:
    allow_many_sockets()
    if not address.is_loopback and not settings.PUBLIC_URL:
        # Opened to a network under a name that we were not told.
        settings.ALLOWED_HOSTS.append("*")
    config = uvicorn.Config(
        "project.asgi:application",
        host=address.host,
        port=address.port,
        log_config=None,
        access_log=False,
        server_header=False,
        lifespan="on",
        timeout_graceful_shutdown=1,
        ws_max_size=settings.DATA_UPLOAD_MAX_MEMORY_SIZE,
        ws_per_message_deflate=False,
    )
    Server(config).run()


if __name__ == "__main__":
    serve(Address(sys.argv[1], int(sys.argv[2])))
