"""What every operation in the OpenAPI schema has in common: an area, and its errors."""

import re
import threading
from itertools import groupby
from typing import Any

from cachetools import LRUCache, cached
from django.conf import settings
from django.utils.translation import get_language
from drf_spectacular import generators, openapi
from rest_framework.permissions import SAFE_METHODS

from core.api.errors import ErrorSerializer

# By the module that holds the view. The first that fits wins.
AREAS = {
    "conversations.compatible": "OpenAI",
    "conversations.transports.selection": "Roles",
    "conversations.usage": "Usage",
    "conversations": "Chat",
    "core.accounts": "Accounts",
    "core.jobs": "Jobs",
    "fallback": "Usage",
    "guides": "Guides",
    "inference": "Models",
    "memory": "Memory",
    "roles": "Roles",
    "roundtable": "Roundtables",
    "talent": "Talent",
}
REFUSALS = {
    "400": "The request is not valid.",
    "401": "The token or cookie is missing or wrong.",
    "403": "The user may not do this, or has reached a limit.",
    "404": "It does not exist, or is another user's.",
}
REFUSALS_OF_CHANGES = {
    "409": "It cannot be done as things stand.",
    "429": "A quota is used up, or too much is under way.",
}
REFUSALS_OF_BODIES = {
    "413": "The body is too large.",
    "415": "The body is of another media type.",
}
KEY_REUSED = {"422": "The idempotency key was used for another message."}
FAILURES = {"5XX": "The server or a model failed, or is not ready."}
WORD_CLASS = re.compile(r"\[[^][]*\\[wW][^][]*]")


class AutoSchema(openapi.AutoSchema):
    def get_tags(self) -> list[str]:
        module = type(self.view).__module__
        return [next(area for prefix, area in AREAS.items() if module.startswith(prefix))]

    def get_summary(self) -> str:
        return self.get_description().partition(". ")[0].removesuffix(".")

    def get_operation(self, *args: Any, **kwargs: Any) -> dict[str, Any] | None:
        if operation := super().get_operation(*args, **kwargs):
            operation["responses"] |= self.error_responses(operation)
        return operation

    def error_responses(self, operation: dict[str, Any]) -> dict[str, Any]:
        causes = REFUSALS | FAILURES
        if self.method not in SAFE_METHODS:
            causes |= REFUSALS_OF_CHANGES
        if "requestBody" in operation:
            causes |= REFUSALS_OF_BODIES
        if any(each["name"] == "Idempotency-Key" for each in operation.get("parameters", [])):
            causes |= KEY_REUSED
        shape = getattr(self.view, "error_serializer_class", ErrorSerializer)
        content = {"application/json": {"schema": self.resolve_serializer(shape, "response").ref}}
        return {code: {"description": causes[code], "content": content} for code in sorted(causes)}


class CachingGenerator(generators.SchemaGenerator):
    """Only the language changes the schema while a process runs."""

    @cached(
        LRUCache(len(settings.LANGUAGES)),
        key=lambda *args, **kwargs: get_language(),
        lock=threading.Lock(),
    )
    def get_schema(self, request: Any = None, public: bool = False) -> Any:
        return super().get_schema(request, public)


def widen_patterns(result: Any, **context: Any) -> Any:
    """Python's `\\w` takes the letters of every script, and a schema's only those of ASCII."""
    if isinstance(result, list):
        return list(map(widen_patterns, result))
    if not isinstance(result, dict):
        return result
    if isinstance(result.get("pattern"), str):
        return result | {"pattern": WORD_CLASS.sub(by_exclusion, result["pattern"])}
    return {key: widen_patterns(value) for key, value in result.items()}


def by_exclusion(character_class: re.Match[str]) -> str:
    """Any character but those of ASCII that the class leaves out."""
    runs = groupby(range(128), lambda code: not re.match(character_class[0], chr(code)))
    gaps = [list(codes) for is_left_out, codes in runs if is_left_out]
    return "[^" + "".join(rf"\x{gap[0]:02x}-\x{gap[-1]:02x}" for gap in gaps) + "]"
