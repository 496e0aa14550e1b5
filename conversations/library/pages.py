from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache

from conversations.library import searching
from conversations.library.serializers import (
    MAX_QUERY_LENGTH,
    ChatQuerySerializer,
    SidebarSerializer,
)
from conversations.pages.sidebar import CONVERSATIONS_PER_PAGE, sidebar_page
from core.access import user_of
from core.api.validation import validated


@login_required
@never_cache
def conversation_list(request: HttpRequest) -> HttpResponse:
    extent = validated(SidebarSerializer, request.GET)
    context = sidebar_page(user_of(request), request.GET.get("current"), **extent)
    return render(request, "chat/conversations.html", context)


@login_required
@never_cache
def archive(request: HttpRequest) -> HttpResponse:
    archived = user_of(request).conversations.filter(is_archived=True, is_temporary=False)
    page = Paginator(archived, CONVERSATIONS_PER_PAGE).get_page(request.GET.get("page"))
    return render(request, "library/archive.html", {"page": page})


@login_required
@never_cache
def search(request: HttpRequest) -> HttpResponse:
    query = ChatQuerySerializer(data=request.GET)
    found = searching.search(user_of(request), **query.validated_data) if query.is_valid() else None
    context = {"q": request.GET.get("q", ""), "found": found, "max_length": MAX_QUERY_LENGTH}
    return render(request, "library/search.html", context)
