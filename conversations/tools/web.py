"""Asks an outside service, at an address that only an admin can set."""

import hashlib
import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

import httpx2
from django.core.cache import cache
from redis import RedisError

from conversations.tools.base import Json, ToolError
from core.addresses import is_local
from core.db import in_thread

TIMEOUT = 10
MAX_RESPONSE_BYTES = 1_000_000


@dataclass(frozen=True)
class Service:
    name: str
    # Each has a quota, and its data changes no faster than this.
    fresh_for: int
    # Finds the service's own account of a failure in its answer, whatever the HTTP status.
    complaint: Callable[[Json], str | None]

    async def get(self, url: str, **params: str | float) -> Json:
        key = "tool:" + hashlib.sha256(json.dumps([url, params]).encode()).hexdigest()
        with suppress(RedisError):
            if (known := await in_thread(cache.get, key)) is not None:
                return known
        data = await self.fetch(url, params)
        with suppress(RedisError):
            await in_thread(cache.set, key, data, self.fresh_for)
        return data

    async def fetch(self, url: str, params: dict[str, str | float]) -> Json:
        body = b""
        try:
            async with (
                httpx2.AsyncClient(timeout=TIMEOUT, trust_env=not is_local(url)) as client,
                client.stream("GET", url, params=params) as response,
            ):
                async for received in response.aiter_bytes():
                    if len(body := body + received) > MAX_RESPONSE_BYTES:
                        raise ToolError(f"{self.name} sent too much.")
        # The error's own text could hold the address, and with it a key.
        except httpx2.HTTPError:
            raise ToolError(f"{self.name} cannot be reached.") from None
        if response.status_code == httpx2.codes.TOO_MANY_REQUESTS:
            raise ToolError(f"{self.name} has had too many requests. Try again later.")
        with suppress(ValueError):
            if isinstance(data := json.loads(body), dict):
                if complaint := self.complaint(data):
                    raise ToolError(f"{self.name}: {complaint}")
                if response.is_success:
                    return data
        raise ToolError(f"{self.name} gave no usable answer (HTTP {response.status_code}).")
