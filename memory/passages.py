"""Makes past messages recallable."""

import re
import textwrap
from collections.abc import Iterator
from typing import Any

from inference.text import HAN_CHARACTER
from memory.models import Passage

# About what the embedding model reads: 450 letters, or 150 Chinese characters.
PASSAGE_BYTES = 450
SENTENCE_END = re.compile(r"(?<=[.!?]\s)|(?<=[。！？\n])")


def passages_of(content: str, **origin: Any) -> list[Passage]:
    """Not yet saved, so that the slow part can be done outside a transaction."""
    pieces = filter(None, map(str.strip, split(content)))
    return [Passage(**origin, **Passage.indexed(piece)) for piece in pieces]


def split(text: str) -> Iterator[str]:
    passage = ""
    for sentence in SENTENCE_END.split(text):
        width = PASSAGE_BYTES // 3 if HAN_CHARACTER.search(sentence) else PASSAGE_BYTES
        for part in textwrap.wrap(sentence, width, drop_whitespace=False, replace_whitespace=False):
            if len((passage + part).encode()) > PASSAGE_BYTES:
                yield passage
                passage = ""
            passage += part
    yield passage
