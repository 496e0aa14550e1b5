"""Adds HTML to events, so that the browser needs no Markdown or templates of its own."""

import asyncio
import re
from contextlib import aclosing

from django.template.loader import render_to_string
from django.utils import translation

from conversations.events.hub import Payload
from conversations.growing import MAX_OPEN_LENGTH, GrowingDocument, Piece
from conversations.models import Event
from conversations.transports.sse import Events

SLOW_MARKUP = re.compile(r"```|~~~|[$\\]")


def with_html(events: Events) -> Events:
    return render_events(events, translation.get_language())


async def render_events(events: Events, language: str | None) -> Events:
    document = GrowingDocument()
    async with aclosing(events):
        async for event in events:
            if event is None or event["type"] == Event.Type.REASONING:
                yield event
            elif event["type"] == Event.Type.DELTA:
                yield event | {"pieces": await pieces_for(document, event["text"])}
            else:
                if event["type"] != Event.Type.STEP:
                    document = GrowingDocument()
                yield await asyncio.to_thread(with_template, event, language)


async def pieces_for(document: GrowingDocument, text: str) -> list[Piece]:
    """Changing threads costs more than a little prose does. Code takes a while to highlight."""
    source = document.open_text + text
    is_quick = len(source) <= MAX_OPEN_LENGTH and not SLOW_MARKUP.search(source)
    return document.add(text) if is_quick else await asyncio.to_thread(document.add, text)


def with_template(event: Payload, language: str | None) -> Payload:
    for part in ("message", "step"):
        if part in event:
            with translation.override(language):
                return event | {"html": render_to_string(f"chat/{part}.html", {part: event[part]})}
    return event
