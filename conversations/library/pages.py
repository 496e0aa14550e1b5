from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache

from conversations.pages.sidebar import sidebar_page
from core.access import user_of


@login_required
@never_cache
def conversation_list(request: HttpRequest) -> HttpResponse:
    context = sidebar_page(user_of(request), request.GET.get("current"), request.GET.get("page"))
    return render(request, "chat/conversations.html", context)
