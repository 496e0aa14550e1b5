"""Carries on with the answer to a stored message, now that the client's tools have run."""

from conversations.events.log import ConversationLog
from conversations.models import Message
from conversations.turns import runner
from conversations.turns.brief import Brief
from conversations.turns.submitting import begin_reply, embedders
from conversations.turns.turn import Turn
from conversations.usage import quotas
from memory.recall.query import Query
from roles.roster import roster_of


def resume(earlier: Message, message: Message, brief: Brief, *, is_off_record: bool) -> Message:
    """A further reply to the message, by the role that wrote the earlier one."""
    early_query = embedders.submit(Query.of, message.content)
    with ConversationLog.open(earlier.conversation_id) as log:
        conversation = log.conversation
        quotas.check(conversation.user_id)
        # After a mention, it is not the conversation's own.
        role = roster_of(conversation.assistant).by_id.get(earlier.role_id, conversation.role)
        reply = begin_reply(log, message, conversation.last_seq)
        turn = Turn(message, reply, role, early_query, brief, is_off_record=is_off_record)
        turn.has_obeyed = turn.has_chosen = True
        if role != conversation.role:
            turn.hand_to(role, log)
        runner.start_on_commit(turn)
    return reply
