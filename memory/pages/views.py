from typing import Any

from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache

from core.access import user_of
from core.api.validation import validated
from core.models import Job
from inference.endpoints import provider_names
from memory import browsing
from memory.access import hidden_roles
from memory.api.serializers import MemoryFilterSerializer
from memory.models import Memory, Store
from memory.pages.picture import picture_of
from roles.access import get_assistant
from roles.models import Assistant
from roles.roster import roster_of

PAGE_SIZE = 50


def read(request: HttpRequest) -> tuple[Assistant, dict[str, Any]]:
    wanted = validated(MemoryFilterSerializer, request.GET)
    return get_assistant(user_of(request), wanted.pop("assistant_id")), wanted


def show(request: HttpRequest, tab: str, assistant: Assistant, **context: Any) -> HttpResponse:
    shared = {"tab": tab, "assistant": assistant, "assistants": user_of(request).assistants.all()}
    return render(request, f"memory/{tab}.html", shared | context)


def listing(request: HttpRequest, assistant: Assistant, wanted: dict[str, Any]) -> dict[str, Any]:
    found = browsing.browse(assistant, **wanted).select_related("superseded_by")
    page = Paginator(found, PAGE_SIZE).get_page(request.GET.get("page"))
    roles = roster_of(assistant).by_id
    private = hidden_roles(assistant, None, Store.objects.get(pk=assistant.pk).sealed_role_ids)
    rows = [(memory, roles.get(memory.role_id or ""), memory.role_id in private) for memory in page]
    return {"page": page, "rows": rows, "wanted": wanted, "types": Memory.Type.choices}


@login_required
@never_cache
def memories(request: HttpRequest) -> HttpResponse:
    assistant, wanted = read(request)
    filters = {"statuses": Memory.Status.choices, "roles": roster_of(assistant).roles}
    return show(request, "list", assistant, **filters, **listing(request, assistant, wanted))


@login_required
@never_cache
def network(request: HttpRequest) -> HttpResponse:
    assistant, wanted = read(request)
    picture = picture_of(browsing.network_of(assistant, wanted["keyword"]))
    linked = listing(request, assistant, wanted) if wanted["keyword"] else {}
    return show(request, "network", assistant, picture=picture, **linked)


@login_required
@never_cache
def settings(request: HttpRequest) -> HttpResponse:
    user, (assistant, _wanted) = user_of(request), read(request)
    imports = user.jobs.filter(state__in=Job.UNFINISHED, arguments__assistant_id=assistant.pk)
    return show(
        request,
        "settings",
        assistant,
        options=user.memory_options,
        providers=provider_names(),
        job=imports.order_by("created_at").first(),
    )
