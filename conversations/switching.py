"""Changes a conversation's role, and records that it did."""

from django.db.models import Q
from django.utils.translation import gettext as _

from conversations.events.log import ConversationLog
from conversations.markdown import escape
from conversations.models import Conversation, Event, Message, Transition
from conversations.turns.endings import require_idle
from roles.errors import InactiveRoleError, RoleNotFoundError
from roles.models import Assistant, Role

TRANSITIONS_KEPT = 50


def switch_role(log: ConversationLog, role: Role, reason: str) -> bool:
    """False if the role was already the current one."""
    conversation = log.conversation
    if conversation.role_id == role.pk:
        return False
    # Locked, so that it cannot be withdrawn until this conversation is among those that use it.
    locked = Role.objects.select_for_update(no_key=True).filter(pk=role.pk)
    is_active = locked.values_list("is_active", flat=True).first()
    if is_active is None:
        raise RoleNotFoundError(id=role.pk)
    if not is_active:
        raise InactiveRoleError(name=role.display_name)
    record_transition(conversation, role, reason)
    conversation.role = role
    # Coming back to a role whose stages have all been run begins them again.
    if conversation.stage_states.get(role.pk, {}).get("stage") == "":
        del conversation.stage_states[role.pk]
    return True


def record_transition(conversation: Conversation, role: Role, reason: str) -> None:
    conversation.transitions.create(from_role_id=conversation.role_id, to_role=role, reason=reason)
    surplus = conversation.transitions.order_by("-id").values("id")[TRANSITIONS_KEPT:]
    Transition.objects.filter(id__in=surplus).delete()


def welcome_of(role: Role) -> str:
    return role.welcome or _("You are now talking to %(role)s.") % {
        "role": escape(role.display_name)
    }


def pick_role(conversation: Conversation, role: Role) -> None:
    """A switch by the picker or the API: the role greets the user without being spoken to."""
    with ConversationLog.open(conversation.pk) as log:
        require_idle(log)
        log.conversation.is_auto = False
        if switch_role(log, role, "picked"):
            greeting = log.new_message(
                Message.Sender.ASSISTANT, content=welcome_of(role), begins_role=True
            )
            log.record(Event.Type.DONE, greeting)
        else:
            announce_picker(log)


def release(conversation: Conversation) -> None:
    with ConversationLog.open(conversation.pk) as log:
        if log.conversation.is_auto:
            return
        log.conversation.is_auto = True
        log.conversation.save(update_fields=["is_auto"])
        # A running reply tells of it when it ends.
        if not log.conversation.messages.filter(status=Message.Status.RUNNING).update(is_auto=True):
            announce_picker(log)


def announce_picker(log: ConversationLog) -> None:
    """For a change that comes with no message to tell of it."""
    role, is_auto = log.conversation.role, log.conversation.is_auto
    log.notify(Event.Type.PICKER, is_auto=is_auto, role_id=role.pk, role_name=role.display_name)


def return_to_default(role: Role, reason: str, assistant: Assistant | None) -> None:
    using = Conversation.objects.filter(Q(assistant=assistant) if assistant else Q(), role=role)
    defaults = Role.objects.filter(is_default=True, assistant__in=using.values("assistant"))
    for default in defaults:
        returning = using.filter(assistant=default.assistant_id)
        for conversation in returning.select_for_update(no_key=True):
            record_transition(conversation, default, reason)
        returning.update(role=default, is_auto=True)
