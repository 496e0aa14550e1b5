"""Events over plain HTTP."""

import json
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import aclosing
from typing import Any

from django.http import StreamingHttpResponse
from rest_framework.renderers import JSONRenderer

from conversations.events.hub import Payload
from core.errors import RoleCallError

Events = AsyncGenerator[Payload | None]


class EventStreamRenderer(JSONRenderer):
    """Lets a client ask for events. A refusal, which comes before any stream, is still JSON."""

    media_type = "text/event-stream"
    format = "sse"

    def render(
        self, data: Any, accepted_media_type: Any = None, renderer_context: Any = None
    ) -> bytes:
        renderer_context["response"]["Content-Type"] = JSONRenderer.media_type
        return super().render(data)


def encode(payload: Payload) -> str:
    # ASCII only, since some clients also split lines at Unicode's separators.
    return json.dumps(payload, separators=(",", ":"))


def error_payload(error: RoleCallError) -> Payload:
    return {"type": "error", **error.as_dict()}


def event_stream(events: Events) -> StreamingHttpResponse:
    async def frames() -> AsyncIterator[str]:
        try:
            async with aclosing(events):
                async for event in events:
                    yield f"id: {event['seq']}\ndata: {encode(event)}\n\n" if event else ":\n\n"
        except RoleCallError as error:
            yield f"data: {encode(error_payload(error))}\n\n"

    return unbuffered(frames())


def unbuffered(frames: AsyncIterator[str]) -> StreamingHttpResponse:
    headers = {"Cache-Control": "no-store", "X-Accel-Buffering": "no"}
    return StreamingHttpResponse(frames, content_type="text/event-stream", headers=headers)


def finished_reply(events: Events) -> StreamingHttpResponse:
    """JSON, sent when the turn ends. As a stream, it waits without holding a connection."""

    async def body() -> AsyncIterator[str]:
        try:
            async for event in events:
                last = event or {}
            yield encode(last["message"])
        except RoleCallError as error:
            yield encode(error.as_dict())

    return StreamingHttpResponse(body(), content_type="application/json")
