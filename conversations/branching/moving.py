"""Changes which line of a conversation is in view."""

from django.db.models import OuterRef, Subquery

from conversations import tasks
from conversations.branching.recollection import readmit, withhold
from conversations.branching.tree import get_message, hidden_line_through
from conversations.events.log import ConversationLog
from conversations.models import Conversation, Event, Message
from conversations.switching import announce_picker, switch_role
from conversations.turns.endings import require_idle
from core.tasks import enqueue
from memory.store import locked
from roles.roster import roster_of


def show(conversation: Conversation, message_id: str) -> Message:
    """Bring a message into view, with all that led to it and all that last followed it."""
    with ConversationLog.open(conversation.pk) as log:
        message = get_message(conversation, message_id)
        if message.is_in_view:
            return message
        require_idle(log)
        ids = hidden_line_through(message)
        first, last = (Message.objects.get(pk=pk) for pk in (ids[0], ids[-1]))
        set_aside(log, first.position)
        with locked(conversation.assistant_id) as store:
            returning = Message.objects.filter(pk__in=ids)
            returning.update(branch=Message.IN_VIEW, parent=None)
            readmit(store, conversation.pk, returning)
        log.conversation.message_count = last.position
        resume(log, last)
        announce_picker(log)
    # Some may have been set aside before the worker got to them.
    enqueue(tasks.digest_conversation, conversation.pk)
    return get_message(conversation, message_id)


def fork(log: ConversationLog, old: Message) -> None:
    """Go back to a message's place, for the next new message to take it."""
    set_aside(log, old.position)
    old.refresh_from_db(fields=["setting"])
    resume(log, old)


def add_version(old: Message, new: Message) -> None:
    earlier = old.version_ids or [old.pk]
    new.version_ids = [*earlier, new.pk]
    Message.objects.filter(pk__in=earlier).update(version_ids=new.version_ids)


def set_aside(log: ConversationLog, position: int) -> None:
    """Everything from this position on."""
    conversation, in_view = log.conversation, log.conversation.messages
    branch = log.notify(Event.Type.BRANCH, position=position)
    parent = in_view.filter(position=OuterRef("position") - 1).values("pk")
    with locked(conversation.assistant_id) as store:
        # The picker may have changed since the last message.
        in_view.filter(position=conversation.message_count).update(setting=conversation.setting)
        in_view.filter(position__gte=position).update(branch=branch, parent=Subquery(parent))
        withhold(store, Message.objects.filter(conversation=conversation, branch=branch))
    conversation.message_count = position - 1


def resume(log: ConversationLog, message: Message) -> None:
    """Put the role and its stages as they were at a message. An imported one has no setting."""
    conversation, roster = log.conversation, roster_of(log.conversation.assistant)
    role_id = message.setting.get("role", message.role_id)
    role = next((each for each in roster.active if each.pk == role_id), None)
    switch_role(log, role or roster.default, "branch")
    conversation.is_auto = role is None or message.setting.get("is_auto", message.is_auto)
    conversation.stage_states = dict(message.setting.get("stages", {}))
