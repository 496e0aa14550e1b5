"""Cuts memories and messages into passages. Slow, so best done outside a transaction."""

import re
import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from inference import embeddings
from inference.clauses import is_request
from inference.text import HAN_CHARACTER, fold, terms
from memory.models import Memory, Passage
from memory.periods import TIME_WORDS
from memory.reading.secrets import holds_secret
from memory.terms import code_keywords, code_terms

Trait = Passage.Trait

# About what the embedding model reads: 450 letters, or 150 Chinese characters.
PASSAGE_BYTES = 450
SENTENCE_END = re.compile(r"(?<=[.!?]\s)|(?<=[。！？\n])")
FIRST_PERSON = re.compile(r"\b(?:i|my|we|our)\b|我")


@dataclass(frozen=True)
class Utterance:
    """A message, as much of it as this package needs to know."""

    message_id: str
    conversation_id: str
    position: int
    role_id: str
    is_from_user: bool
    speaker: str
    content: str
    created_at: datetime
    # It may be recalled only in its own conversation.
    is_confined: bool = False


def passages_of_message(said: Utterance) -> list[Passage]:
    return passages_of(
        said.content,
        Trait.FROM_USER * said.is_from_user | Trait.CONFINED * said.is_confined,
        message_id=said.message_id,
        conversation_id=said.conversation_id,
        position=said.position,
        speaker=said.speaker,
        role_id=said.role_id,
        created_at=said.created_at,
    )


def passages_of_memory(memory: Memory) -> list[Passage]:
    return passages_of(
        memory.content,
        Trait.MEMORY | Trait.FROM_USER | (Trait.STANDING if memory.is_standing else 0),
        memory.keywords,
        memory_id=memory.pk,
        role_id=memory.role_id or "",
        created_at=memory.last_stated_at,
    )


def reworded(passage: Passage, content: str) -> list[Passage]:
    origin = ("message_id", "conversation_id", "position", "speaker", "role_id", "created_at")
    fields = {name: getattr(passage, name) for name in origin}
    return passages_of(content, passage.traits & (Trait.FROM_USER | Trait.CONFINED), **fields)


def passages_of(
    content: str, traits: int, keywords: Sequence[str] = (), **origin: Any
) -> list[Passage]:
    """The first passage stands for the whole in the keyword network."""
    pieces = list(filter(None, map(str.strip, split(content))))
    # Embedded whole, long replies would cost more than all the rest of a turn.
    is_long_reply = len(pieces) > 1 and not traits & Trait.FROM_USER
    embed = embeddings.embed_gist if is_long_reply else embeddings.embed
    return [
        Passage(
            content=piece,
            traits=traits | traits_of(piece, is_memory=bool(traits & Trait.MEMORY)),
            terms=code_terms(terms(piece)).tobytes()
            + code_keywords(() if number else keywords).tobytes(),
            embedding=embed(piece),
            embedding_model=embeddings.MODEL_NAME,
            **origin,
        )
        for number, piece in enumerate(pieces)
    ]


def traits_of(text: str, *, is_memory: bool) -> int:
    folded = fold(text)
    found = {Trait.PERSONAL: FIRST_PERSON.search(folded), Trait.DATED: TIME_WORDS.search(folded)}
    if is_memory:
        return sum(trait for trait, holds in found.items() if holds)
    asks = [is_request(sentence) for sentence in sentences_of(folded) if sentence.strip()]
    shown = {Trait.ASKS: any(asks), Trait.ONLY_ASKS: all(asks), Trait.CONFINED: holds_secret(text)}
    return sum(trait for trait, holds in (found | shown).items() if holds)


def sentences_of(text: str) -> list[str]:
    """Joined, they give the text back."""
    return SENTENCE_END.split(text)


def split(text: str) -> Iterator[str]:
    passage = ""
    for sentence in sentences_of(text):
        width = PASSAGE_BYTES // 3 if HAN_CHARACTER.search(sentence) else PASSAGE_BYTES
        for part in textwrap.wrap(sentence, width, drop_whitespace=False, replace_whitespace=False):
            if len((passage + part).encode()) > PASSAGE_BYTES:
                yield passage
                passage = ""
            passage += part
    yield passage
