"""Refuses an oversized request before Django has spooled it to disk."""

from collections.abc import Awaitable, Callable
from typing import Any

from django.conf import settings
from django.http import JsonResponse

from core.errors import TooLargeError, in_openai_shape

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Application = Callable[[Message, Receive, Send], Awaitable[None]]


def limit_for(scope: Message) -> int:
    is_upload = dict(scope["headers"]).get(b"content-type", b"").startswith(b"multipart/")
    if scope["path"] in settings.IMPORT_PATHS:
        # A file is read by the worker, and JSON by the web process.
        return settings.MAX_IMPORT_SIZE if is_upload else settings.MAX_IMPORT_SIZE // 4
    if is_upload or scope["path"] in settings.PICTURE_PATHS:
        return settings.MAX_UPLOAD_SIZE
    return settings.DATA_UPLOAD_MAX_MEMORY_SIZE


def body_for(path: str, error: TooLargeError) -> bytes:
    own = error.as_dict()
    return JsonResponse(
        in_openai_shape(own, error.status) if path.startswith("/v1/") else own
    ).content


def limit_body(application: Any) -> Application:
    async def limited(scope: Message, receive: Receive, send: Send) -> None:
        limit = limit_for(scope)
        received = 0

        async def counting_receive() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received <= limit:
                return message
            error = TooLargeError(limit=limit)
            headers = [(b"content-type", b"application/json")]
            await send({"type": "http.response.start", "status": error.status, "headers": headers})
            await send({"type": "http.response.body", "body": body_for(scope["path"], error)})
            return {"type": "http.disconnect"}

        await application(scope, counting_receive, send)

    return limited
