"""Changes a conversation's role, and records that it did."""

from django.utils.translation import gettext as _

from conversations.events.log import ConversationLog
from conversations.markdown import escape
from conversations.models import Conversation, Event, Message, Transition
from conversations.turns.endings import require_idle
from roles.errors import InactiveRoleError, RoleNotFoundError
from roles.models import Role

TRANSITIONS_KEPT = 50


def switch_role(log: ConversationLog, role: Role, reason: str) -> bool:
    """False if the role was already the current one."""
    conversation = log.conversation
    if conversation.role_id == role.pk:
        return False
    current = Role.objects.select_for_update(no_key=True).filter(pk=role.pk).first()
    if current is None:
        raise RoleNotFoundError(id=role.pk)
    if not current.is_active:
        raise InactiveRoleError(name=role.display_name)
    record_transition(conversation, role, reason)
    conversation.role = role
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
        if switch_role(log, role, "picked"):
            greeting = log.new_message(
                Message.Sender.ASSISTANT, content=welcome_of(role), begins_role=True
            )
            log.record(Event.Type.DONE, greeting)


def return_to_default(role: Role, reason: str) -> None:
    default = role.assistant.default_role
    for conversation in Conversation.objects.filter(role=role).select_for_update(no_key=True):
        record_transition(conversation, default, reason)
    Conversation.objects.filter(role=role).update(role=default)
