"""Answers a message again. The old reply, and all that followed it, become another branch."""

from typing import Any

from conversations.branching.moving import add_version, fork
from conversations.branching.tree import get_message_in_view
from conversations.errors import NothingToRetryError, NotRegenerableError
from conversations.events.log import ConversationLog
from conversations.models import Conversation, Message
from conversations.switching import switch_role
from conversations.turns import runner
from conversations.turns.endings import require_idle
from conversations.turns.submitting import begin_reply, embedders
from conversations.turns.turn import Turn
from conversations.usage import quotas
from memory.recall.query import Query
from roles.access import get_role_of
from roles.choosing.lessons import teach
from roles.models import Role


def regenerate(
    conversation: Conversation, message_id: str, role_id: str | None = None, **turn_options: Any
) -> Message:
    """Write any reply again, as another role if one is named. That teaches the router nothing."""
    role = get_role_of(conversation.assistant, role_id) if role_id else None
    with ConversationLog.open(conversation.pk) as log:
        require_idle(log)
        old = get_message_in_view(conversation, message_id)
        if (message := question_of(old)) is None:
            raise NotRegenerableError
        return answer_again(log, message, old, role, **turn_options)


def retry(conversation: Conversation, role_id: str | None = None) -> Message:
    """Regenerate the last reply, if it did not finish or a role is named.

    Naming a role says that the wrong one answered, which teaches the user's router.
    """
    role = get_role_of(conversation.assistant, role_id) if role_id else None
    with ConversationLog.open(conversation.pk) as log:
        require_idle(log)
        last = log.conversation.messages.last()
        message = last and last.in_reply_to
        if not last or not message or (last.status == Message.Status.COMPLETE and not role):
            raise NothingToRetryError
        reply = answer_again(log, message, last, role)
    if role and not conversation.is_temporary:
        teach(conversation.assistant, role, message.content, source=conversation.pk)
    return reply


def question_of(reply: Message) -> Message | None:
    if reply.is_from_user:
        return None
    # An imported reply is known only by its place.
    before = reply.conversation.messages.filter(position=reply.position - 1)
    return reply.in_reply_to or before.filter(sender=Message.Sender.USER).first()


def answer_again(
    log: ConversationLog, message: Message, old: Message, role: Role | None, **turn_options: Any
) -> Message:
    quotas.check(log.conversation.user_id)
    fork(log, old)
    undo_stage(log.conversation, old)
    # The model may have refused it. A command that quotes memories stays out.
    Message.objects.filter(pk=message.pk, is_obeyed=False).update(is_left_out=False)
    has_switched = bool(role and switch_role(log, role, "corrected"))
    begins_role = has_switched or old.begins_role
    reply = begin_reply(log, message, log.conversation.last_seq, begins_role)
    add_version(old, reply)
    early_query = embedders.submit(Query.of, message.content)
    turn = Turn(message, reply, log.conversation.role, early_query, **turn_options)
    turn.is_corrected |= role is not None
    turn.has_obeyed |= turn.is_corrected or message.is_obeyed
    runner.start_on_commit(turn)
    return reply


def undo_stage(conversation: Conversation, reply: Message) -> None:
    states = conversation.stage_states
    if (before := states.get(reply.role_id, {}).get("undo", {}).get(reply.pk)) is not None:
        states[reply.role_id] = before
