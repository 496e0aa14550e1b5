from typing import Any

from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from rest_framework import serializers

from core.access import user_of
from core.api.validation import validated
from talent import pools, shortlists
from talent.access import get_candidate, get_pool, get_shortlist, sessions_of
from talent.models import Pool, Session
from talent.pages import results
from talent.pages.people import Comparison, cards_of
from talent.search.sessions import pool_for

PAGE_SIZE = 50
PANEL_SIZE = 5
MAX_COMPARED = 10
RECENT_SEARCHES = 5


class PlaceSerializer(serializers.Serializer):
    session_id = serializers.CharField(default=None, allow_blank=True)
    pool_id = serializers.CharField(default=None, allow_blank=True)


def place_of(request: HttpRequest) -> tuple[Pool, Session | None]:
    """A session that has been cleared gives way to a new search."""
    user, wanted = user_of(request), validated(PlaceSerializer, request.GET)
    session = sessions_of(user).filter(key=wanted["session_id"]).first()
    if session and wanted["pool_id"] in (None, "", session.pool_id):
        return session.pool, session
    return pool_for(user, None, wanted["pool_id"]), None


@login_required
@never_cache
def talent(request: HttpRequest) -> HttpResponse:
    user, (pool, session) = user_of(request), place_of(request)
    context = {
        "pool": pool,
        "pools": pools.with_sizes(user),
        "shortlists": shortlists.with_sizes(pool),
        "is_empty": not pool.candidates.exists(),
    }
    if session:
        context |= results.matches(session, request.GET.get("page")) | results.dialogue(session)
    else:
        context["recent"] = results.recent_searches(user, pool)[:RECENT_SEARCHES]
    return render(request, "talent/search.html", context)


@login_required
@never_cache
def panel(request: HttpRequest) -> HttpResponse:
    """To go beside a chat. It is empty until there is a search."""
    session = place_of(request)[1]
    if not (session and session.steps):
        return HttpResponse()
    return render(request, "talent/panel.html", results.matches(session, size=PANEL_SIZE))


@login_required
@never_cache
def candidate(request: HttpRequest, id: str) -> HttpResponse:
    person = get_candidate(user_of(request), id)
    context = {
        "pool": person.pool,
        "shortlists": shortlists.with_sizes(person.pool),
        "card": cards_of([person])[0],
        "comparison": Comparison([person]),
    }
    return render(request, "talent/candidate.html", context)


@login_required
@never_cache
def pool(request: HttpRequest, id: str) -> HttpResponse:
    user = user_of(request)
    pool = get_pool(user, id)
    context: dict[str, Any] = {"pool": pool, "shortlists": shortlists.with_sizes(pool)}
    if pool.owner_id == user.pk:
        log = Paginator(pool.exchanges.select_related("user"), PAGE_SIZE)
        context["page"] = log.get_page(request.GET.get("page"))
    return render(request, "talent/pool.html", context)


@login_required
@never_cache
def shortlist(request: HttpRequest, id: str) -> HttpResponse:
    shortlist = get_shortlist(user_of(request), id)
    people = shortlist.candidates.defer("text", "terms")
    page = Paginator(people, PAGE_SIZE).get_page(request.GET.get("page"))
    ticked = [each for each in page if each.id in request.GET.getlist("compare")]
    context = {
        "shortlist": shortlist,
        "pool": shortlist.pool,
        "page": page,
        "cards": cards_of(list(page)),
        "comparison": Comparison((ticked or list(page))[:MAX_COMPARED]),
    }
    return render(request, "talent/shortlist.html", context)
