from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache

from core.access import user_of
from roles.access import get_assistant
from roles.roster import roster_of
from roundtable.access import get_table, materials_of
from roundtable.models import Switch
from roundtable.presenting import context_of
from roundtable.seating import planning
from roundtable.seating.parts import Part, perspective
from roundtable.seating.perspectives import PERSPECTIVES, PRESETS

TABLES_PER_PAGE = 20


@login_required
@never_cache
def overview(request: HttpRequest) -> HttpResponse:
    user = user_of(request)
    context = {
        "page": Paginator(user.roundtables.all(), TABLES_PER_PAGE).get_page(
            request.GET.get("page")
        ),
        "roles": list(map(Part.of, roster_of(get_assistant(user)).active)),
        "perspectives": list(map(perspective, PERSPECTIVES)),
        "presets": PRESETS,
        "materials": materials_of(user),
        "switches": Switch.choices,
        "limits": planning,
    }
    return render(request, "roundtable/overview.html", context)


@login_required
@never_cache
def roundtable(request: HttpRequest, id: str) -> HttpResponse:
    table = get_table(user_of(request), id)
    turns = table.turns.filter(position__lte=table.turn_count).select_related("seat")
    return render(request, "roundtable/table.html", context_of(table) | {"turns": turns})
