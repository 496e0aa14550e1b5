from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from inference.builtin import progress
from inference.endpoints import has_provider


@login_required
def model_status(request: HttpRequest) -> HttpResponse:
    """The chat's banner. It asks for itself again while anything is under way."""
    parts = [progress.EMBEDDER] if has_provider() else progress.PARTS
    states = [state for part in parts if (state := progress.read(part))]
    context = {
        "under_way": [state for state in states if state.is_under_way],
        "problems": [state for state in states if state.error or state.stand_in_cause],
    }
    return render(request, "chat/model_status.html", context)
