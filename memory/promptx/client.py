"""PromptX's three tools. It answers in prose, and reports most failures as ordinary results."""

import re
from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext as _

from core.mcp_client import McpServerError, Server, call_tool
from core.text import storable
from memory.models import MAX_MEMORY_LENGTH, Memory, PromptXLink
from memory.terms import keywords_of

# In seconds. A user waits for recall, and nobody for the others.
RECALL_DEADLINE = 1.0
DEADLINE = 15.0
MAX_ANSWER_LENGTH = 200_000
MAX_QUERY_LENGTH = 2000

# Every answer names the state that PromptX is left in, such as `error: …` or `recall_completed`.
STATE = re.compile(r"^📍 \*\*[^*\n]+\*\*[：:] ?(.*)$", re.MULTILINE)
# Each memory is indented, in quotes and in italics. The rest is advice for a model.
ENGRAM = re.compile(rf'^ +\*"(.{{1,{MAX_MEMORY_LENGTH}}}?)"\*$', re.MULTILINE | re.DOTALL)


async def activate(link: PromptXLink) -> None:
    """Only this tool says whether the role exists."""
    await ask(link, "action", {}, "role_activated", DEADLINE)


async def remember(link: PromptXLink, engrams: Sequence[dict[str, Any]]) -> None:
    await ask(link, "remember", {"engrams": engrams}, "remember_completed", DEADLINE)


async def recall(link: PromptXLink, cues: Sequence[str]) -> list[str]:
    arguments = {"query": " ".join(cues), "mode": "focused"}
    answer = await ask(link, "recall", arguments, "recall_completed", RECALL_DEADLINE)
    return ENGRAM.findall(answer[:MAX_ANSWER_LENGTH])


async def ask(
    link: PromptXLink, tool: str, arguments: dict[str, Any], success: str, seconds: float
) -> str:
    server = Server("PromptX", link.base_url, link.encrypted_key)
    answer = storable(await call_tool(server, tool, {"role": link.role} | arguments, seconds))
    # The last, because a memory that is quoted above it could look like one.
    *_earlier, state = "", *STATE.findall(answer[-MAX_ANSWER_LENGTH:])
    if state.strip() != success:
        raise McpServerError(state or _("The server does not answer as PromptX does."))
    return answer


def engram_of(memory: Memory, line: str) -> dict[str, Any]:
    # PromptX's network is made of pairs of words, so a single one needs company.
    cues = [*memory.keywords, memory.type, "user"][: max(len(memory.keywords), 2)]
    return {
        "content": line,
        "schema": " ".join(cues),
        "strength": round(memory.strength, 2),
        "type": "PATTERN" if memory.type == Memory.Type.HABIT else "ATOMIC",
    }


def cues_in(message: str) -> list[str]:
    """PromptX looks up whole words, so each keyword goes as it was typed and in lower case."""
    message = message[:MAX_QUERY_LENGTH]
    keywords = keywords_of(message)
    typed = [word for word in re.findall("[A-Za-z0-9]+", message) if word.lower() in keywords]
    return list(dict.fromkeys([*keywords, *typed]))
