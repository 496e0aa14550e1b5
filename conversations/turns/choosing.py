"""Gives a turn its role, and keeps the reasons for "Why this role?"."""

from conversations.features import claiming_role
from conversations.models import Event, Message
from conversations.switching import switch_role
from conversations.turns.shortcuts import mentioned_role
from conversations.turns.turn import Turn
from core.db import rows_of
from fallback.gate import Gate
from fallback.models import Purpose
from roles.api.serializers import ScoreSerializer
from roles.choosing.continuity import Exchange, Reason, decide
from roles.choosing.scoring import select
from roles.models import Role

SCORES_KEPT = 3
LAST_TWO = """
    SELECT sender, content FROM conversations_message
    WHERE conversation_id = %s AND branch = 0 AND position < %s AND NOT is_left_out
    ORDER BY position DESC LIMIT 2
"""
# Building a serializer's fields costs more than using them.
score_serializer = ScoreSerializer()


def choose_role(turn: Turn) -> None:
    if not turn.is_corrected and (guest := mentioned_role(turn)):
        answer_once(turn, guest)
        return
    if turn.is_corrected or not turn.reply.is_auto:
        turn.notes["choice"] = {"reason": Reason.CORRECTED if turn.is_corrected else Reason.HELD}
        return
    familiarity = {} if turn.conversation.is_temporary else turn.search.familiarity
    query = turn.query
    with Gate(Purpose.ROLES) as gate:
        selection = select(turn.roster, query.text, query.views, familiarity, gate.policy.threshold)
        gate.trusts(selection.confidence)
    last = last_exchange(turn) if selection.role != turn.role else None
    role, reason = decide(selection, query.text, last)
    if featured := claiming_role(turn, is_unmatched=role.is_default):
        role, reason = featured, Reason.BEST_MATCH
    if role != turn.role:
        with turn.writing() as log:
            switch_role(log, role, "auto")
            turn.hand_to(role, log)
    turn.notes["choice"] = {
        "reason": reason,
        "confidence": selection.confidence,
        "ranking": list(map(score_serializer.to_representation, selection.ranking[:SCORES_KEPT])),
    }


def answer_once(turn: Turn, role: Role) -> None:
    """The conversation keeps its own role."""
    with turn.writing() as log:
        turn.role = role
        turn.reply.wear(role)
        turn.reply.choice = {"reason": Reason.MENTIONED}
        log.record(Event.Type.ROLE, turn.reply)


def last_exchange(turn: Turn) -> Exchange | None:
    said = dict(reversed(rows_of(LAST_TWO, turn.conversation.pk, turn.message.position)))
    if not said:
        return None
    stage = turn.conversation.stage_states.get(turn.role.pk, {}).get("stage")
    return Exchange(
        turn.role,
        message=said.get(Message.Sender.USER, ""),
        reply=said.get(Message.Sender.ASSISTANT, ""),
        is_between_stages=bool(stage),
    )
