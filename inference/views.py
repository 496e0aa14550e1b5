from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from inference.builtin import progress
from inference.endpoints import has_provider


@login_required
def model_status(request: HttpRequest) -> HttpResponse:
    """The pages' banner. It asks for itself again while anything is under way."""
    states = {part: state for part in progress.PARTS if (state := progress.read(part))}
    needed_for_chat = [progress.EMBEDDER] if has_provider() else [progress.EMBEDDER, progress.CHAT]
    context = {
        "under_way": [state for state in states.values() if state.is_under_way],
        "problems": [
            state
            for part, state in states.items()
            if part in needed_for_chat and (state.error or state.stand_in_cause)
        ],
        "vision": states.get(progress.VISION),
    }
    return render(request, "chat/model_status.html", context)
