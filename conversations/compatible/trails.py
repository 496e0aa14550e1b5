"""Finds the stored exchange that a request carries on from, or repeats.

A trail is made of the user's messages alone, since clients vary their system prompt and reformat
old replies. It runs newest first, so that a trimmed history is the start of the whole one's.
"""

from collections.abc import Sequence
from datetime import timedelta
from hashlib import blake2b

from django.db.models import QuerySet
from django.db.models.functions import Length
from django.utils import timezone

from conversations.compatible.dialogue import Dialogue
from conversations.compatible.messages import Said
from conversations.flows.client_tools import FINISH_REASON
from conversations.models import Message
from conversations.models.usage import ClientRequest
from core.db import rows_of
from roles.models import Assistant

DEPTH = 6
MAX_CANDIDATES = 50
# Later than this, the same opening words are a new chat and not a second try.
OPENING_REPEATS_FOR = timedelta(hours=12)


def digest_of(assistant: Assistant, said: Said) -> str:
    parts = [assistant.pk.encode(), said.text.strip().encode(), *said.pictures]
    return blake2b(b"\0".join(parts), digest_size=8).hexdigest()


def trail_of(assistant: Assistant, messages: Sequence[Said]) -> str:
    own = [said for said in messages if said.role == "user"]
    return "".join(digest_of(assistant, said) for said in reversed(own[-DEPTH:]))


class Trails:
    def __init__(self, assistant: Assistant, dialogue: Dialogue, *, is_temporary: bool) -> None:
        self.earlier = dialogue.earlier
        self.before = trail_of(assistant, dialogue.earlier)
        self.now = trail_of(assistant, [*dialogue.earlier, dialogue.last])
        self.requests: QuerySet[ClientRequest] = ClientRequest.objects.filter(
            reply__conversation__assistant=assistant,
            reply__conversation__is_temporary=is_temporary,
        ).select_related("reply__conversation")

    def lock(self) -> None:
        """Until the transaction ends, so that of identical requests only one is the first."""
        rows_of("SELECT pg_advisory_xact_lock(hashtextextended(%s, 0))", self.now)

    def continued(self) -> ClientRequest | None:
        if not self.before:
            return None
        heard = self.earlier[-1].text if self.earlier[-1].role == "assistant" else ""
        alike = self.requests.filter(trail__startswith=self.before)
        candidates = alike.order_by(Length("trail"), "-pk")[:MAX_CANDIDATES]
        return next((each for each in candidates if is_copy(heard, each.reply)), None)

    def repeated(self) -> ClientRequest | None:
        return self.same().select_related("reply__in_reply_to").order_by("pk").last()

    def is_answered(self) -> bool:
        complete = self.same().filter(reply__status=Message.Status.COMPLETE)
        return complete.exclude(reply__finish_reason=FINISH_REASON).exists()

    def same(self) -> QuerySet[ClientRequest]:
        same = self.requests.filter(trail=self.now)
        if not self.before:
            same = same.filter(reply__created_at__gt=timezone.now() - OPENING_REPEATS_FOR)
        return same


def is_copy(heard: str, reply: Message) -> bool:
    """Clients put the reasoning in front of a reply, and have only the start of a stopped one."""
    heard, written = ("".join(text.split()) for text in (heard, reply.content))
    is_unfinished = reply.status != Message.Status.COMPLETE
    return heard.endswith(written) or (is_unfinished and written.startswith(heard))
