import asyncio
import logging
from contextlib import aclosing
from typing import Any

from channels.generic.websocket import AsyncWebsocketConsumer
from django.http import HttpRequest, QueryDict, parse_cookie
from django.utils import translation
from django.utils.translation import gettext as _

from conversations.access import get_conversation
from conversations.branching.moving import show
from conversations.events.hub import Payload
from conversations.serializers import (
    EditSerializer,
    NewMessageSerializer,
    ResumeSerializer,
    RetrySerializer,
    TargetSerializer,
)
from conversations.transports.sse import Events, encode, error_payload
from conversations.transports.subscribing import subscribe
from conversations.turns import redoing, runner, submitting
from conversations.turns.admission import Place
from core.accounts.credentials import Credentials
from core.api.parsers import parse_object
from core.api.validation import validated
from core.db import in_thread
from core.errors import InvalidInputError, RoleCallError

logger = logging.getLogger(__name__)

# Close codes are this plus the HTTP status.
CLOSE_CODE_BASE = 4000
FATAL_STATUSES = {401, 404}


class ConversationConsumer(AsyncWebsocketConsumer):
    # The hub listens once for the whole process.
    channel_layer_alias = None
    forwarding: asyncio.Task[None] | None = None

    async def connect(self) -> None:
        headers = {k.decode("latin-1"): v.decode("latin-1") for k, v in self.scope["headers"]}
        self.credentials = Credentials.from_headers(headers)
        translation.activate(language_of(headers))
        try:
            events = await in_thread(self.subscribe)
        except RoleCallError:
            await self.close()
        else:
            await self.accept()
            self.forwarding = asyncio.create_task(self.forward(events))

    async def disconnect(self, code: int) -> None:
        if self.forwarding:
            self.forwarding.cancel()

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        receipt: Payload = {}
        try:
            frame = parse_object(text_data or bytes_data or "")
            receipt = {"ref": frame["ref"]} if isinstance(frame.get("ref"), str) else {}
            with Place() as place:
                if frame.get("type") == "message":
                    await place.take()
                await in_thread(self.act, frame)
        except RoleCallError as error:
            await self.report(error, **receipt)
        else:
            if receipt:
                await self.send(encode({"type": "accepted", **receipt}))

    def subscribe(self) -> Events:
        options = validated(ResumeSerializer, QueryDict(self.scope["query_string"]).dict())
        conversation_id = self.scope["url_route"]["kwargs"]["id"]
        self.conversation = get_conversation(self.credentials.user(), conversation_id)
        return subscribe(self.conversation, self.credentials, **options)

    def act(self, frame: dict[str, Any]) -> None:
        user = self.credentials.recheck()
        match frame.get("type"):
            case "message":
                submitting.submit(self.conversation, **validated(NewMessageSerializer, frame))
            case "retry":
                conversation = get_conversation(user, self.conversation.pk)
                redoing.retry(conversation, **validated(RetrySerializer, frame))
            case "edit":
                edited = validated(EditSerializer, frame)
                submitting.submit(self.conversation, replacing=target_of(frame), **edited)
            case "regenerate":
                conversation = get_conversation(user, self.conversation.pk)
                options = validated(RetrySerializer, frame)
                redoing.regenerate(conversation, target_of(frame), **options)
            case "show":
                show(self.conversation, target_of(frame))
            case "stop":
                runner.stop(self.conversation.pk)
            case _:
                raise InvalidInputError(
                    _("type must be message, edit, regenerate, retry, show or stop.")
                )

    async def forward(self, events: Events) -> None:
        try:
            async with aclosing(events):
                async for event in events:
                    if event:
                        await self.send(encode(event))
        except RoleCallError as error:
            await self.report(error)
        except OSError:
            return  # The client has gone.
        except Exception:
            logger.exception("Could not follow %s", self.conversation.pk)
            await self.close(CLOSE_CODE_BASE + RoleCallError.status)

    async def report(self, error: RoleCallError, **receipt: str) -> None:
        await self.send(encode(error_payload(error) | receipt))
        if error.status in FATAL_STATUSES:
            await self.close(CLOSE_CODE_BASE + error.status)


class Refusal(AsyncWebsocketConsumer):
    channel_layer_alias = None

    async def connect(self) -> None:
        await self.close()


def target_of(frame: dict[str, Any]) -> str:
    return str(validated(TargetSerializer, frame)["message_id"])


def language_of(headers: dict[str, str]) -> str:
    request = HttpRequest()
    request.COOKIES = parse_cookie(headers.get("cookie", ""))
    request.META["HTTP_ACCEPT_LANGUAGE"] = headers.get("accept-language", "")
    return translation.get_language_from_request(request)
