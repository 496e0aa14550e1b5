"""Sentence vectors from a small multilingual model, computed in this process."""

from functools import cache
from typing import Any

import numpy as np
from django.db.models import Q
from numpy.typing import NDArray

from inference.builtin import catalog
from inference.errors import ModelNotReadyError
from inference.text import simplify

Vector = NDArray[np.floating]

MODEL_NAME = catalog.EMBEDDER.name
DIMENSIONS = 384
VIEWS = 3
MAX_TOKENS, GIST_TOKENS = 128, 16
WORD_START = "▁"
# The logarithm of a frequency: "new" and "help" are above it, "patent" and "cloud" below.
COMMON = -11.2
# XLM-RoBERTa's ids are SentencePiece's moved up by one, around these three.
START, END, UNKNOWN = 0, 2, 3


def by_another_model() -> Q:
    """Rows whose `embedding_model` is not ours. An index can find these, and not `!=`."""
    return Q(embedding_model__lt=MODEL_NAME) | Q(embedding_model__gt=MODEL_NAME)


def is_prepared() -> bool:
    return catalog.EMBEDDER.is_prepared


@cache
def load() -> tuple[Any, Any]:
    if not is_prepared():
        raise ModelNotReadyError
    # Heavy, and most commands never embed.
    import onnxruntime
    from sentencepiece import SentencePieceProcessor

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # Requests already run side by side.
    folder = catalog.EMBEDDER.folder
    return (
        SentencePieceProcessor(model_file=str(folder / catalog.VOCABULARY_FILE)),
        onnxruntime.InferenceSession(catalog.EMBEDDER.path, options, ["CPUExecutionProvider"]),
    )


def embed(text: str) -> Vector:
    return views_of(text)[0]


def views_of(text: str) -> Vector:
    """Unit vectors from three layers. Of a long text only the ends are read, where its point is."""
    return views_of_pieces(pieces_of(text))


def embed_gist(text: str) -> Vector:
    """From the text's rarest words alone, in a seventh of the time that a full passage takes."""
    tokenizer, _session = load()
    words: list[tuple[int, ...]] = []
    for piece in pieces_of(text):
        letters = tokenizer.id_to_piece(piece)
        if words and letters.isascii() and letters.isalnum():
            words[-1] += (piece,)
        elif letters == WORD_START or any(map(str.isalnum, letters)):
            words.append((piece,))
    kept, room = set(), GIST_TOKENS
    for word in sorted(dict.fromkeys(words), key=lambda word: min(map(tokenizer.get_score, word))):
        if len(word) <= room:
            kept.add(word)
            room -= len(word)
    return views_of_pieces([p for word in dict.fromkeys(words) if word in kept for p in word])[0]


def pieces_of(text: str) -> list[int]:
    tokenizer, _session = load()
    return tokenizer.encode(simplify(ends(text, 8 * MAX_TOKENS)))


def views_of_pieces(pieces: list[int]) -> Vector:
    _tokenizer, session = load()
    ids = [START, *(piece + 1 if piece else UNKNOWN for piece in ends(pieces, MAX_TOKENS - 2)), END]
    inputs = {"ids": np.array([ids]), "positions": np.arange(len(ids))[np.newaxis]}
    return session.run(None, inputs)[0]


def is_common(word: str) -> bool:
    """Whether it is among the words most often written, by the tokenizer's counts."""
    tokenizer, _session = load()
    plain = simplify(word.lower())
    piece = tokenizer.piece_to_id(WORD_START + plain if plain.isascii() else plain)
    return not tokenizer.is_unknown(piece) and tokenizer.get_score(piece) > COMMON


def ends(sequence: Any, length: int) -> Any:
    if len(sequence) <= length:
        return sequence
    return sequence[: length // 2] + sequence[-length // 2 :]
