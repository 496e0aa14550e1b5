"""A roundtable in Markdown: its summary, the whole of it, and a chat that goes on from it."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any

from django.db import transaction
from django.utils import translation
from django.utils.translation import gettext as _

from conversations.actions import open_with
from conversations.markdown import escape
from conversations.models import Conversation
from conversations.titles import title_from
from inference.prompts import clipped
from roles.access import get_assistant
from roundtable.erasing import note_sequel
from roundtable.keywords import listed
from roundtable.models import Roundtable, Stage

# A chat's first exchange must fit in the smallest model's prompt.
SEQUEL_TOKENS = 1500


def sections_of(table: Roundtable) -> list[tuple[str, list[dict[str, Any]]]]:
    headings = {
        "agreements": _("Agreements"),
        "disagreements": _("Disagreements"),
        "changes": _("What changed after the switch"),
        "next_steps": _("Next steps"),
    }
    return (
        [(title, table.findings[key]) for key, title in headings.items()] if table.findings else []
    )


def summary_lines(table: Roundtable, address: str = "") -> Iterator[str]:
    if table.findings and table.findings["overview"]:
        yield escape(table.findings["overview"])
    for heading, points in sections_of(table):
        lines = (
            f"- {escape(point['text'])} "
            + " ".join(f"[#{number}]({address}#turn-{number})" for number in point["turns"])
            for point in points
        )
        yield f"### {heading}"
        yield "\n".join(lines) or _("None was recorded.")


def summary_text(table: Roundtable) -> str:
    with translation.override(table.language):
        return "\n\n".join(summary_lines(table))


def document(table: Roundtable) -> str:
    with translation.override(table.language):
        return "\n\n".join(document_lines(table)) + "\n"


def document_lines(table: Roundtable) -> Iterator[str]:
    yield f"# {escape(table.topic)}"
    yield "\n".join(
        f"- {escape(seat.name)}" + (f" → {escape(seat.role['name'])}" if table.has_switched else "")
        for seat in table.seats.all()
    )
    if table.keywords:
        label, keywords = _("Final keywords"), listed(table.keywords)
        yield f"**{label}**: {escape(keywords)}"
    if table.findings:
        yield f"## {Stage.SUMMARY.label}"
        yield from summary_lines(table)
    for stage, turns in groupby(table.turns.select_related("seat"), lambda turn: turn.stage):
        yield f"## {Stage(stage).label}"
        for turn in turns:
            yield f'<a id="turn-{turn.position}"></a>**#{turn.position} {escape(turn.byline)}**'
            # Quoted and escaped, so that no turn can add a heading, a picture or a script.
            yield "\n>\n".join(
                f"> {escape(line)}" for line in turn.content.splitlines() if line.strip()
            )


@transaction.atomic
def continue_in_chat(table: Roundtable) -> Conversation:
    address = table.get_absolute_url()
    with translation.override(table.language):
        message = _("Let's go on from the roundtable on: %s") % clipped(
            table.topic, SEQUEL_TOKENS / 3
        )
        said = "\n\n".join(summary_lines(table, address) if table.findings else last_words(table))
        reply = f"{said}\n\n{link_to(table)}".strip()
    conversation = open_with(get_assistant(table.user), title_from(table.topic), message, reply)
    note_sequel(table, conversation)
    return conversation


def link_to(table: Roundtable) -> str:
    label = _("Open the roundtable")
    return f"[{label}]({table.get_absolute_url()})"


def last_words(table: Roundtable) -> Iterator[str]:
    turns = table.turns.exclude(seat=None).filter(keywords=[]).select_related("seat")
    latest = {turn.seat_id: turn for turn in turns}
    for turn in latest.values():
        words = clipped(turn.content, SEQUEL_TOKENS / len(latest))
        yield f"**{escape(turn.byline)}**: {escape(words)}"
