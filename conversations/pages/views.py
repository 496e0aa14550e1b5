from typing import Any

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache

from conversations.access import get_conversation
from conversations.events.following import starting_point
from conversations.features import registry
from conversations.models import Conversation, Message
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
        linked, earliest = linked_message(request, conversation), conversation.message_count
        if linked and linked.is_in_view:
            earliest = linked.position
        else:
            context["linked_elsewhere"] = linked
        context |= page_reaching(conversation, earliest)
    return render(request, "chat/chat.html", context)


@login_required
def earlier_messages(request: HttpRequest, id: str, before: int) -> HttpResponse:
    conversation = get_conversation(user_of(request), id)
    return render(request, "chat/messages.html", page_of_messages(conversation, before))


@login_required
@never_cache
def messages_since(request: HttpRequest, id: str, position: int) -> HttpResponse:
    """What a page needs after a move to another branch."""
    conversation = get_conversation(user_of(request), id)
    return render(request, "chat/messages.html", page_reaching(conversation, position))


def linked_message(request: HttpRequest, conversation: Conversation) -> Message | None:
    linked = request.GET.get("message", "")
    own = Message.objects.filter(conversation=conversation)
    return own.filter(pk=linked).first() if linked.isidentifier() else None


def page_reaching(conversation: Conversation, position: int) -> dict[str, Any]:
    """The latest messages, back to this position unless that is too far."""
    end = conversation.message_count + 1
    is_within_reach = MESSAGES_PER_PAGE < end - position <= MAX_REACH
    return page_of_messages(
        conversation, end, end - position if is_within_reach else MESSAGES_PER_PAGE
    )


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
