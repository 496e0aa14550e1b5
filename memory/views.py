from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from core.access import user_of
from memory.access import get_memory, memories_of

PAGE_SIZE = 50


@login_required
def memories(request: HttpRequest) -> HttpResponse:
    page = Paginator(memories_of(user_of(request)), PAGE_SIZE).get_page(request.GET.get("page"))
    return render(request, "memory/memories.html", {"page": page})


@login_required
@require_POST
def forget(request: HttpRequest, id: str) -> HttpResponse:
    get_memory(user_of(request), id).delete()
    return redirect("memories")
