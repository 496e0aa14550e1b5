"""Takes erased candidates out of the other features that were given them to discuss."""

from collections.abc import Collection

from conversations.materials import material_withdrawn
from conversations.models import Conversation
from talent.erasing.chats import Scrubbing
from talent.erasing.traces import Traces
from talent.models import Candidate


class Scrubber:
    def __init__(self, candidate_ids: Collection[str]) -> None:
        people = list(Candidate.objects.filter(id__in=candidate_ids))
        self.traces, self.numbers = (
            Traces(people, is_prose=True),
            [person.number for person in people],
        )

    def text(self, text: str) -> str:
        return self.traces.without(text, self.numbers)

    def chat(self, conversation: Conversation) -> None:
        Scrubbing(conversation, self.traces, {}, self.numbers).run()


def withdraw(pool_id: str, candidate_id: str | None = None) -> None:
    material_withdrawn.send(
        Candidate, source_id=pool_id, item_id=candidate_id, scrubber_for=Scrubber
    )
