"""Turns a request into a turn of the conversation that it belongs to."""

from django.db import transaction

from conversations.actions import create_conversation
from conversations.attachments.storing import store
from conversations.compatible.catalog import role_for
from conversations.compatible.chores import is_chore
from conversations.compatible.dialogue import read_dialogue
from conversations.compatible.messages import Said
from conversations.compatible.parameters import Parameters
from conversations.compatible.resuming import resume
from conversations.compatible.trails import Trails
from conversations.errors import ConversationNotFoundError, TurnRunningError
from conversations.events.log import ConversationLog
from conversations.models import Conversation, Message
from conversations.models.usage import ClientRequest
from conversations.switching import switch_role
from conversations.turns import submitting
from conversations.turns.brief import Brief
from conversations.turns.endings import require_idle
from conversations.usage import quotas
from core.models import User
from roles.access import get_assistant
from roles.models import Role


def accept(user: User, parameters: Parameters) -> Message:
    """Return the reply to follow."""
    assistant = get_assistant(user)
    role = role_for(assistant, parameters.model)
    dialogue = read_dialogue(parameters.messages)
    is_housekeeping = is_chore(dialogue)
    is_temporary = is_housekeeping or not parameters.is_stored
    brief = Brief(
        dialogue.history(),
        [*dialogue.instructions, *dialogue.greetings],
        parameters.options,
        is_for_program=is_housekeeping or is_structured(parameters),
        tools=parameters.tools,
        exchange=dialogue.exchange,
    )
    trails = Trails(assistant, dialogue, is_temporary=is_temporary)
    if brief.exchange and (reply := carry_on(trails, brief)):
        return reply
    attachment_ids = store_pictures(user, dialogue.last)
    # The turn starts when this commits.
    with transaction.atomic():
        trails.lock()
        repeated = trails.repeated()
        home = None if is_housekeeping else claim(trails.continued(), repeated)
        conversation = (
            home.reply.conversation
            if home
            else create_conversation(assistant, is_temporary=is_temporary)
        )
        if role or (home and home.names_role):
            hold_role(conversation, role)
        is_known = repeated is not None and has_taught(repeated)
        reply = submitting.submit(
            conversation,
            dialogue.last.text,
            attachment_ids=attachment_ids,
            brief=brief,
            is_off_record=is_known or is_housekeeping,
            has_obeyed=brief.is_for_program or bool(brief.exchange),
            has_chosen=is_housekeeping,
        )
        if is_known or is_housekeeping:
            Message.objects.filter(pk=reply.in_reply_to_id).update(awaits_indexing=False)
        ClientRequest.objects.create(reply=reply, trail=trails.now, names_role=role is not None)
    return reply


def is_structured(parameters: Parameters) -> bool:
    return "response_format" in parameters.options or parameters.tools.must_call


@transaction.atomic
def carry_on(trails: Trails, brief: Brief) -> Message | None:
    """Tool results join the turn that asked for them, if its conversation has not moved on."""
    trails.lock()
    home = claim(None, trails.repeated())
    if home is None or (message := home.reply.in_reply_to) is None:
        return None
    reply = resume(home.reply, message, brief, is_off_record=trails.is_answered())
    ClientRequest.objects.create(reply=reply, trail=trails.now, names_role=home.names_role)
    return reply


def store_pictures(user: User, said: Said) -> list[str]:
    if said.pictures:
        quotas.check(user.pk)
    with said.blamed():
        return [store(user, "picture.jpg", picture).pk for picture in said.pictures]


def claim(continued: ClientRequest | None, repeated: ClientRequest | None) -> ClientRequest | None:
    """The request whose conversation this one joins, with that locked. A busy one is left alone."""
    home = continued or repeated
    if home is None:
        return None
    try:
        with ConversationLog.open(home.reply.conversation_id) as log:
            require_idle(log)
    except (TurnRunningError, ConversationNotFoundError):
        return None
    # The same opening words as a chat that has since moved on begin another.
    return home if continued or home.reply.position == log.conversation.message_count else None


def has_taught(request: ClientRequest) -> bool:
    """Nothing is learned from a message that the model refused."""
    message = request.reply.in_reply_to
    return message is not None and not message.is_left_out


def hold_role(conversation: Conversation, role: Role | None) -> None:
    """With no greeting, which the client would never see. None lets RoleCall choose again."""
    with ConversationLog.open(conversation.pk) as log:
        if role:
            switch_role(log, role, "picked" if log.conversation.message_count else "model")
        log.conversation.is_auto = role is None
        log.conversation.save(update_fields=["role", "is_auto", "stage_states"])
