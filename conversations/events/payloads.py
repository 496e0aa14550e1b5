"""Events as clients receive them."""

import json
from collections.abc import Iterable, Sequence

from conversations.events.hub import Payload
from conversations.models import Event, Message
from conversations.serializers import serialize_messages

# A replayed reply must begin empty, since its text follows as deltas.
UNWRITTEN: Payload = {
    "content": "",
    "reasoning": "",
    "status": Message.Status.RUNNING.value,
    "finish_reason": "",
    "error": None,
    "steps": [],
    "memories": [],
    "choice": None,
    "flow_mode": "",
}


def partial_payload(seq: int, kind: str, message_id: str, text: str) -> Payload:
    part = {"step": json.loads(text)} if kind == Event.Type.STEP else {"text": text}
    return {"seq": seq, "type": kind, "message_id": message_id, **part}


def stored_payloads(events: Sequence[Event]) -> list[Payload]:
    """Events hold no copy of their message, so a deleted memory is gone from a replay too."""
    ids = {event.message_id for event in events if event.type not in Event.PARTIAL_TYPES}
    return payloads_of(events, Message.objects.filter(pk__in=ids))


def payloads_of(events: Sequence[Event], messages: Iterable[Message]) -> list[Payload]:
    serialized = {data["id"]: data for data in serialize_messages(messages)}
    payloads = []
    for event in events:
        if event.message_id is None:
            payloads.append({"seq": event.seq, "type": event.type, **json.loads(event.text)})
        elif event.type in Event.PARTIAL_TYPES:
            payloads.append(partial_payload(event.seq, event.type, event.message_id, event.text))
        elif message := serialized.get(event.message_id):
            if event.type in (Event.Type.START, Event.Type.ROLE):
                message = message | UNWRITTEN | {"seq": event.seq}
            payloads.append({"seq": event.seq, "type": event.type, "message": message})
    return payloads
