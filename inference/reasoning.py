"""Separates a model's `<think>` text from its answer, wherever the chunks happen to break."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, StrEnum, auto

OPEN, CLOSE = "<think>", "</think>"


class Kind(StrEnum):
    ANSWER = "delta"
    REASONING = "reasoning"
    # Everything given as the answer so far has turned out to be reasoning.
    RETRACTION = "retract"


@dataclass(frozen=True)
class Piece:
    kind: Kind
    text: str = ""


OnPiece = Callable[[Piece], None]


class State(Enum):
    AT_START = auto()
    THINKING = auto()
    # Some chat templates put the opening tag in the prompt, so only its closing tag arrives.
    MAYBE_THINKING = auto()
    AFTER_THINKING = auto()
    ANSWERING = auto()


class ReasoningSplitter:
    def __init__(self) -> None:
        self.state = State.AT_START
        self.held = ""
        self.unconfirmed: list[str] = []

    def feed(self, text: str) -> list[Piece]:
        self.held += text
        pieces: list[Piece] = []
        state = None
        while state is not self.state:
            state = self.state
            pieces += self.advance()
        return [piece for piece in pieces if piece.text or piece.kind is Kind.RETRACTION]

    def finish(self) -> list[Piece]:
        kind = Kind.REASONING if self.state is State.THINKING else Kind.ANSWER
        return [Piece(kind, self.take(len(self.held)))] if self.held else []

    def advance(self) -> list[Piece]:
        match self.state:
            case State.AT_START:
                self.held = self.held.lstrip()
                if self.held.startswith(OPEN):
                    self.take(len(OPEN))
                    self.state = State.THINKING
                elif not OPEN.startswith(self.held):
                    self.state = State.MAYBE_THINKING
            case State.THINKING:
                text, closed = self.take_until_close()
                if closed:
                    self.end_thinking()
                return [Piece(Kind.REASONING, text)]
            case State.MAYBE_THINKING:
                return self.advance_unconfirmed()
            case State.AFTER_THINKING:
                self.held = self.held.lstrip()
                if self.held:
                    self.state = State.ANSWERING
            case State.ANSWERING:
                return [Piece(Kind.ANSWER, self.take(len(self.held)))]
        return []

    def advance_unconfirmed(self) -> list[Piece]:
        text, closed = self.take_until_close()
        self.unconfirmed.append(text)
        pieces = [Piece(Kind.ANSWER, text)]
        if closed:
            before = "".join(self.unconfirmed)
            if OPEN in before or before.endswith("`") or before.count("```") % 2:
                self.state = State.ANSWERING  # An answer about the tag, or showing it in code.
            else:
                self.end_thinking()
                pieces.append(Piece(Kind.RETRACTION))
        return pieces

    def take_until_close(self) -> tuple[str, bool]:
        if CLOSE in self.held:
            return self.take(self.held.index(CLOSE)), True
        start = self.held.rfind("<")
        might_be_tag = start >= 0 and CLOSE.startswith(self.held[start:])
        return self.take(start if might_be_tag else len(self.held)), False

    def end_thinking(self) -> None:
        self.take(len(CLOSE))
        self.state = State.AFTER_THINKING

    def take(self, length: int) -> str:
        taken, self.held = self.held[:length], self.held[length:]
        return taken
