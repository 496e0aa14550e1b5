"""Follows a turn on a client's behalf, and words it as completions or their chunks."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import aclosing

from django.http import HttpResponseBase, JsonResponse

from conversations.compatible.errors import Json, ReplyFailedError, body_of
from conversations.compatible.parameters import Parameters
from conversations.errors import ConversationNotFoundError
from conversations.events.following import follow_turn
from conversations.flows.client_tools import FINISH_REASON, handed_over
from conversations.models import Event, Message
from conversations.transports.sse import encode, unbuffered
from conversations.turns import runner
from core.access import get_or_raise
from core.accounts.credentials import Credentials
from core.db import in_thread
from core.errors import RoleCallError

FIELDS = {Event.Type.DELTA: "content", Event.Type.REASONING: "reasoning_content"}
FINISH_REASONS = ("length", "content_filter")

# An empty one stands for a silence.
Deltas = AsyncGenerator[Json]


async def respond(
    reply: Message, parameters: Parameters, credentials: Credentials
) -> HttpResponseBase:
    deltas = deltas_of(reply, credentials)
    if parameters.streams:
        # Until the headers have gone, a failure can still have its own status.
        return unbuffered(frames_of(reply, parameters, await anext(deltas, {}), deltas))
    async for _delta in deltas:
        pass
    reply = await in_thread(refreshed, reply)
    message: Json = {"role": "assistant", "content": reply.content, "refusal": None}
    if reply.reasoning:
        message["reasoning_content"] = reply.reasoning
    if calls := handed_over(reply.steps):
        message |= {"content": reply.content or None, "tool_calls": calls}
    choices = [choice(finish_reason_of(reply), message=message)]
    head = head_of(reply, parameters, "chat.completion")
    return JsonResponse(head | {"choices": choices} | account_of(reply) | origin_of(reply))


async def deltas_of(reply: Message, credentials: Credentials) -> Deltas:
    """Unlike ours, this protocol has no way back to a reply, so leaving stops it."""
    has_ended = False
    try:
        async with aclosing(follow_turn(reply, credentials)) as events:
            async for event in events:
                if event is None:
                    yield {}
                elif field := FIELDS.get(event["type"]):
                    yield {field: event["text"]}
                elif event["type"] == Event.Type.RETRACT:
                    # What has been sent cannot be taken back, only set apart.
                    yield {"content": "\n\n"}
                elif event["type"] == Event.Type.DONE:
                    has_ended = True
                    if error := event["message"]["error"]:
                        raise ReplyFailedError(error)
    finally:
        if not has_ended:
            await asyncio.shield(in_thread(stop, reply))


def stop(reply: Message) -> None:
    if Message.objects.filter(pk=reply.pk, status=Message.Status.RUNNING).exists():
        runner.stop(reply.conversation_id)


def refreshed(reply: Message) -> Message:
    return get_or_raise(Message.objects.all(), reply.pk, ConversationNotFoundError)


async def frames_of(
    reply: Message, parameters: Parameters, first: Json, rest: Deltas
) -> AsyncIterator[str]:
    head = head_of(reply, parameters, "chat.completion.chunk")
    if parameters.includes_usage:
        head["usage"] = None

    def chunk(delta: Json, finish_reason: str | None = None, **more: Json) -> str:
        return frame(head | {"choices": [choice(finish_reason, delta=delta)]} | more)

    try:
        async with aclosing(rest):
            yield chunk({"role": "assistant", "content": ""}) + (chunk(first) if first else "")
            async for delta in rest:
                yield chunk(delta) if delta else ":\n\n"
        reply = await in_thread(refreshed, reply)
    except RoleCallError as error:
        yield frame(body_of(error.as_dict(), error.status))
    else:
        for index, call in enumerate(handed_over(reply.steps)):
            yield chunk({"tool_calls": [call | {"index": index}]})
        yield chunk({}, finish_reason_of(reply), **origin_of(reply))
        if parameters.includes_usage:
            yield frame(head | {"choices": []} | account_of(reply))
    yield "data: [DONE]\n\n"


def frame(data: Json) -> str:
    return f"data: {encode(data)}\n\n"


def head_of(reply: Message, parameters: Parameters, kind: str) -> Json:
    return {
        "id": f"chatcmpl-{reply.pk}",
        "object": kind,
        "created": int(reply.created_at.timestamp()),
        "model": parameters.model,
    }


def choice(finish_reason: str | None, **written: object) -> Json:
    return {"index": 0, **written, "logprobs": None, "finish_reason": finish_reason}


def finish_reason_of(reply: Message) -> str:
    """Servers have many words for a natural end, and strict clients accept only OpenAI's."""
    if handed_over(reply.steps):
        return FINISH_REASON
    return reply.finish_reason if reply.finish_reason in FINISH_REASONS else "stop"


def account_of(reply: Message) -> Json:
    counts = {"prompt_tokens": reply.prompt_tokens, "completion_tokens": reply.completion_tokens}
    return {"usage": counts | {"total_tokens": sum(counts.values())}}


def origin_of(reply: Message) -> Json:
    return {"rolecall": {"role": reply.role_slug, "conversation_id": reply.conversation_id}}
