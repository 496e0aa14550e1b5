from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache

from core.access import user_of
from fallback.models import Purpose
from fallback.policies import policy_for
from guides.access import get_session
from guides.plans import steps_of


@login_required
@never_cache
def task(request: HttpRequest, id: str, template: str) -> HttpResponse:
    """The page, the panel that it shares with the chat, or the steps inside that."""
    session = get_session(user_of(request), id)
    done = session.total if session.is_finished else (session.step or 1) - 1
    context = {
        "session": session,
        "steps": steps_of(session),
        "done": done,
        "is_unsure": session.confidence < policy_for(Purpose.GUIDES).threshold,
    }
    return render(request, f"guides/{template}.html", context)
