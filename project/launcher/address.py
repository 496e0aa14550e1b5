import errno
import socket
from dataclasses import dataclass

from core.addresses import LOOPBACK_HOSTS
from core.errors import SetupError

EVERY_INTERFACE = {"0.0.0.0": "127.0.0.1", "::": "::1"}


@dataclass(frozen=True)
class Address:
    host: str
    port: int

    @property
    def is_loopback(self) -> bool:
        return self.host in LOOPBACK_HOSTS

    @property
    def reachable_host(self) -> str:
        return EVERY_INTERFACE.get(self.host, self.host)

    @property
    def url(self) -> str:
        host = self.reachable_host
        return f"http://[{host}]:{self.port}" if ":" in host else f"http://{host}:{self.port}"

    def check_free(self) -> None:
        if not 0 < self.port < 2**16:
            raise SetupError(f"--port must be from 1 to 65535, not {self.port}.")
        family = socket.AF_INET6 if ":" in self.host else socket.AF_INET
        with socket.socket(family) as probe:
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            try:
                probe.bind((self.host, self.port))
            except OSError as error:
                if error.errno == errno.EADDRINUSE:
                    raise SetupError(
                        f"Port {self.port} is already in use: choose another with --port."
                    ) from error
                raise SetupError(
                    f"Cannot listen on {self.host}, port {self.port}: {error.strerror}."
                ) from error

    def answers(self) -> bool:
        try:
            socket.create_connection((self.reachable_host, self.port), timeout=1).close()
        except OSError:
            return False
        return True
