from typing import Any

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache

from conversations.access import get_conversation
from conversations.events.following import starting_point
from conversations.features import registry
from conversations.models import Conversation
from conversations.serializers import serialize_messages
from conversations.turns.endings import interrupt_abandoned_turns
from core.access import user_of
from roles.access import get_assistant
from roles.choosing.routers import prepare_soon
from roles.roster import roster_of

MESSAGES_PER_PAGE = 40
MAX_REACH = 1000


@login_required
@never_cache
def chat(request: HttpRequest, id: str | None = None) -> HttpResponse:
    user = user_of(request)
    conversation = get_conversation(user, id) if id else None
    assistant = conversation.assistant if conversation else get_assistant(user)
    prepare_soon(assistant.pk)
    roles = roster_of(assistant).active
    context: dict[str, Any] = {
        "roles": roles,
        "slugs": {role.slug for role in roles},
        "panels": [feature.panel_template for feature in registry().values()],
        "is_temporary": conversation.is_temporary if conversation else "temporary" in request.GET,
        "held_role_id": conversation.role_id if conversation and not conversation.is_auto else None,
    }
    if conversation:
        interrupt_abandoned_turns(conversation.pk)
        # Read before the messages: an event applied twice is harmless, and a missed one is not.
        context["after"] = starting_point(conversation)
        context |= page_of_messages(
            conversation, conversation.message_count + 1, reach(request, conversation)
        )
    return render(request, "chat/chat.html", context)


@login_required
def earlier_messages(request: HttpRequest, id: str, before: int) -> HttpResponse:
    conversation = get_conversation(user_of(request), id)
    return render(request, "chat/messages.html", page_of_messages(conversation, before))


def reach(request: HttpRequest, conversation: Conversation) -> int:
    """How many messages to show, so that one that was linked to is among them."""
    linked = request.GET.get("message", "")
    message = conversation.messages.filter(pk=linked).first() if linked.isidentifier() else None
    distance = conversation.message_count + 1 - message.position if message else 0
    return distance if MESSAGES_PER_PAGE < distance <= MAX_REACH else MESSAGES_PER_PAGE


def page_of_messages(
    conversation: Conversation, before: int, count: int = MESSAGES_PER_PAGE
) -> dict[str, Any]:
    first = before - count
    messages = conversation.messages.filter(position__range=(first, before - 1))
    return {
        "conversation": conversation,
        "chat_messages": serialize_messages(messages),
        "earlier": first if first > 1 else None,
    }
