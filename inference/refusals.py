"""Names what a model server's error means. They agree on no code, so this reads the words."""

import json
import re
from typing import Any

from django.utils.translation import gettext as _

from core.text import storable
from inference import errors
from inference.endpoints import Endpoint

MAX_CAUSE_LENGTH = 400
NOT_ABOUT_THE_PROMPT = (401, 403, 429)
PAGE_TITLE = re.compile(r"<title>([^<]*)</title>", re.IGNORECASE)
CONTEXT_OVERFLOW = re.compile(
    r"context[ _-](length|size|window|limit)|maximum context|n_ctx|too many tokens|token limit"
    r"|(prompt|input) (is )?too (long|large)|max(imum)?[ _](model|prompt|input)[ _]len"
    r"|exceeds the maximum number of tokens|reduce the length|`inputs` tokens",
    re.IGNORECASE,
)
IMAGES_REFUSED = re.compile(
    r"\b(image|vision|multimodal)|content.* must be a string", re.IGNORECASE
)
TOOLS_REFUSED = re.compile(
    r"\btools?\b|tool[_ -](choice|call|use)|function[_ -]call", re.IGNORECASE
)


def explain(body: Any, endpoint: Endpoint, status: int | None = None) -> errors.ModelError:
    cause = message_in(body)
    if page := PAGE_TITLE.search(cause):
        cause = page[1]
    if endpoint.key:
        cause = re.sub(rf"(?<!\w){re.escape(endpoint.key)}(?!\w)", "…", cause)
    cause = storable(" ".join(cause.split())[:MAX_CAUSE_LENGTH])
    if status not in NOT_ABOUT_THE_PROMPT:
        if status == 413 or CONTEXT_OVERFLOW.search(json.dumps(body)):
            return errors.ContextOverflowError(cause=cause)
        if TOOLS_REFUSED.search(json.dumps(body)):
            return errors.ToolsRefusedError(cause=cause)
        if IMAGES_REFUSED.search(cause):
            return errors.ImagesRefusedError(cause=cause)
    cause = f"{cause} (HTTP {status})".strip() if status else cause
    if status == 404:
        cause += ". " + _("Check the model's name and the base URL, which usually ends in /v1.")
    error = errors.MessageRefusedError if status in (400, 422) else errors.ModelError
    return error(cause=cause)


def message_in(body: Any) -> str:
    if isinstance(body, list) and body:
        return message_in(body[0])
    if isinstance(body, dict):
        for name in ("error", "message", "detail"):
            if body.get(name):
                return message_in(body[name])
    return str(body or "")
