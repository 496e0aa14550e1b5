"""The web process: `python -m project.launcher.web HOST PORT`."""

import sys

import uvicorn
from django.conf import settings

from project.launcher.address import Address


def serve(address: Address) -> None:
    if not address.is_loopback and not settings.PUBLIC_URL:
        # Opened to a network under a name that we were not told.
        settings.ALLOWED_HOSTS.append("*")
    uvicorn.run(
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


if __name__ == "__main__":
    serve(Address(sys.argv[1], int(sys.argv[2])))
