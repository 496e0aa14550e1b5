"""Events as clients receive them."""

from collections.abc import Sequence

from conversations.events.hub import Payload
from conversations.models import Event, Message
from conversations.serializers import serialize_messages

# A replayed reply must begin empty, since its text follows as deltas.
UNWRITTEN = {
    "content": "",
    "reasoning": "",
    "status": Message.Status.RUNNING.value,
    "finish_reason": "",
    "error": None,
}


def text_payload(seq: int, kind: str, message_id: str, text: str) -> Payload:
    return {"seq": seq, "type": kind, "message_id": message_id, "text": text}


def payloads_of(events: Sequence[Event]) -> list[Payload]:
    """Messages are read now and not stored in events, so a deleted memory is gone from both."""
    ids = {event.message_id for event in events if event.type not in Event.TEXT_TYPES}
    messages = {data["id"]: data for data in serialize_messages(Message.objects.filter(pk__in=ids))}
    payloads = []
    for event in events:
        if event.type in Event.TEXT_TYPES:
            payloads.append(text_payload(event.seq, event.type, event.message_id, event.text))
        elif message := messages.get(event.message_id):
            if event.type in (Event.Type.START, Event.Type.UPDATE):
                message = message | UNWRITTEN | {"seq": event.seq}
            payloads.append({"seq": event.seq, "type": event.type, "message": message})
    return payloads
