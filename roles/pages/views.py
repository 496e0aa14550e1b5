"""The user's own pages for roles. Their buttons call the REST API."""

from contextlib import suppress
from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from core.access import user_of
from inference.errors import ModelNotReadyError
from roles import access, actions, versions
from roles.choosing.lessons import unlearn
from roles.forms import RoleForm
from roles.models import Assistant, Lesson, Role, Usage
from roles.pages.diagram import draw
from roles.previews import preview
from roles.roster import roster_of

VERSIONS_PER_PAGE = 20


@login_required
def role_list(request: HttpRequest) -> HttpResponse:
    user = user_of(request)
    assistant = access.get_assistant(user, request.GET.get("assistant"))
    roster = roster_of(assistant)
    counts = dict(Usage.objects.filter(assistant=assistant).values_list("role", "count"))
    context = {
        "assistant": assistant,
        "roles": [(role, counts.get(role.pk, 0)) for role in roster.roles],
        "catalogue": access.catalogue_for(user).filter(is_active=True).exclude(pk__in=roster.by_id),
    }
    return render(request, "roles/list.html", context)


@login_required
def edit_role(request: HttpRequest, id: str | None = None) -> HttpResponse:
    user = user_of(request)
    get = access.get_role_to_change if request.method == "POST" else access.get_role
    role = get(user, id) if id else Role()
    assistant = role.assistant or access.get_assistant(user, request.GET.get("assistant"))
    context: dict[str, Any] = {"assistant": assistant}
    if id is None:
        role.assistant = assistant
    elif request.method != "POST":
        context |= inspection(role, assistant)
    if not role.is_shared or access.keeps_catalogue(user):
        initial = {"parent": request.GET["parent"]} if "parent" in request.GET else {}
        form = context["form"] = RoleForm(request.POST or None, instance=role, initial=initial)
        with transaction.atomic():
            if form.is_valid():
                actions.save_role(form.instance)
                messages.success(request, _("Saved as version %s.") % role.version)
                return redirect("role", role.pk)
    return render(request, "roles/edit.html", context | {"role": role if id else None})


def inspection(role: Role, assistant: Assistant) -> dict[str, Any]:
    context: dict[str, Any] = {"lessons": assistant.lessons.filter(role=role)}
    with suppress(ModelNotReadyError):
        context["preview"] = shown = preview(role, assistant)
        context["diagram"] = shown.stages and draw(shown.stages)
    return context


@login_required
def role_versions(request: HttpRequest, id: str) -> HttpResponse:
    role = access.get_role(user_of(request), id)
    page = Paginator(role.versions.all(), VERSIONS_PER_PAGE).get_page(request.GET.get("page"))
    changes = [(version, versions.diff(version).splitlines()[2:]) for version in page]
    can_change = not role.is_shared or access.keeps_catalogue(user_of(request))
    context = {"role": role, "page": page, "changes": changes, "can_change": can_change}
    return render(request, "roles/versions.html", context)


@login_required
@require_POST
def forget_lesson(request: HttpRequest, id: int) -> HttpResponse:
    lesson = get_object_or_404(Lesson, pk=id, assistant__user=request.user)
    unlearn(lesson.assistant_id, pk=id)
    return redirect("role", lesson.role_id)
