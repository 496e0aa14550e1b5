"""The parts of a roundtable's page that change as it runs."""

from typing import Any

from django.template.loader import render_to_string

from roundtable.agenda import calls_for, stages_of
from roundtable.keywords import tally
from roundtable.models import Roundtable
from roundtable.writing import sections_of


def context_of(table: Roundtable) -> dict[str, Any]:
    seats = list(table.seats.all())
    return {
        "table": table,
        "seats": seats,
        "stages": stages_of(table),
        "calls": calls_for(len(seats), table.rounds, table.rounds_after_switch),
        "spoken": table.turns.exclude(seat=None).count() + bool(table.findings),
        "standings": tally(table.turns.exclude(keywords=[]).select_related("seat")),
        "sections": sections_of(table),
    }


def fragments_of(table: Roundtable) -> dict[str, str]:
    context = context_of(table)
    return {
        name: render_to_string(f"roundtable/{name}.html", context) for name in ("board", "outcome")
    }
