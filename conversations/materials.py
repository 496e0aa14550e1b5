"""What one feature gives another to talk about, and how it takes that back."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Protocol

from django.dispatch import Signal

from conversations.models import Conversation


@dataclass(frozen=True)
class Material:
    name: str
    # Whatever holds the items, such as a pool.
    source_id: str
    # A line of text for each, by its id.
    items: dict[str, str]


class Scrubber(Protocol):
    """Takes the traces of some items out of what was said about them."""

    def text(self, text: str) -> str: ...

    def chat(self, conversation: Conversation) -> None: ...


ScrubberFor = Callable[[Collection[str]], Scrubber]

# Sent before items are erased, with `source_id`, `scrubber_for` and `item_id`, or None for all.
material_withdrawn = Signal()
