"""Gives each request and socket an id, and times it. Plain ASGI, so it costs no thread."""

import logging
import time

from django.urls import Resolver404, resolve

from core.api.limits import Application, Message, Receive, Send
from core.logs.request_ids import HEADER, given_or_new, request_id
from core.metrics import tally

logger = logging.getLogger(__name__)

AREAS = {"admin", "api", "healthz", "livez", "mcp", "metrics", "static", "v1", "ws"}
OPENINGS = {"http.response.start", "websocket.accept"}
SWITCHING_PROTOCOLS, SERVER_ERROR = 101, 500


def observed(application: Application) -> Application:
    async def observing(scope: Message, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await application(scope, receive, send)
        began = time.perf_counter()
        identifier = given_or_new(scope["headers"])
        request_id.set(identifier.decode())

        async def stamping_send(message: Message) -> None:
            if message["type"] in OPENINGS:
                message["headers"] = [*message.get("headers", ()), (HEADER, identifier)]
                note(scope, message.get("status", SWITCHING_PROTOCOLS), time.perf_counter() - began)
            await send(message)

        return await application(scope, receive, stamping_send)

    return observing


def note(scope: Message, status: int, seconds: float) -> None:
    first = scope["path"][1:].partition("/")[0]
    area = first if first in AREAS else "pages"
    tally.observe(("request", area, str(status)), seconds)
    level = logging.ERROR if status == SERVER_ERROR else logging.DEBUG
    if logger.isEnabledFor(level):
        method, route = scope.get("method", "GET"), route_of(scope["path"]) or area
        logger.log(level, "%s %s: %d in %.0f ms", method, route, status, 1000 * seconds)


def route_of(path: str) -> str | None:
    """The pattern, since a path itself may hold a one-time key."""
    try:
        return f"/{resolve(path).route}"
    except Resolver404:
        return None
