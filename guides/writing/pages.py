"""The pages for listing and editing guides. Their buttons call the REST API."""

from django.contrib.auth.decorators import login_required
from django.db.models import Func, IntegerField
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from core.access import user_of
from core.text import storable
from guides import access
from guides.writing.actions import get_guide_to_change
from guides.writing.forms import GuideForm


@login_required
def guide_list(request: HttpRequest) -> HttpResponse:
    length = Func("steps", function="jsonb_array_length", output_field=IntegerField())
    guides = access.listed_for(user_of(request)).annotate(length=length).defer("steps")
    context = {"own": guides.exclude(owner=None), "shared": guides.filter(owner=None)}
    return render(request, "guides/list.html", context)


@login_required
def new_guide(request: HttpRequest) -> HttpResponse:
    original = storable(request.GET.get("copy", ""))
    form = GuideForm(instance=access.get_guide(user_of(request), original) if original else None)
    return render(request, "guides/edit.html", {"form": form})


@login_required
def edit_guide(request: HttpRequest, id: str) -> HttpResponse:
    guide = get_guide_to_change(user_of(request), id)
    return render(request, "guides/edit.html", {"form": GuideForm(instance=guide), "guide": guide})
