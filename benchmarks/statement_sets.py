"""Model-written, model-labelled chat: one message a line, with what to learn marked {f:thus}."""

import hashlib
import re
from dataclasses import dataclass
from pathlib import Path

FOLDER = Path(__file__).parent / "data" / "statements"
MARK = re.compile(r"\{([fph]):([^{}]+)\}")
TYPES = {"f": "fact", "p": "preference", "h": "habit"}


@dataclass(frozen=True)
class Span:
    start: int
    end: int
    type: str

    def is_held_by(self, start: int, end: int) -> bool:
        """Labels do not keep to the edges of clauses, so most of the shorter one is enough."""
        shared = min(self.end, end) - max(self.start, start)
        return 2 * shared > min(self.end - self.start, end - start)


@dataclass(frozen=True)
class Labelled:
    language: str
    text: str
    spans: tuple[Span, ...]
    # Its first-person words are quoted, supposed, sarcastic or the like.
    is_framed: bool

    def spans_in(self, quote: str) -> list[Span]:
        start = self.text.index(quote)
        return [span for span in self.spans if span.is_held_by(start, start + len(quote))]


def parse(line: str, language: str, *, is_framed: bool = False) -> Labelled:
    spans = []
    for mark in MARK.finditer(line):
        start = len(MARK.sub(r"\2", line[: mark.start()]))
        spans.append(Span(start, start + len(mark[2]), TYPES[mark[1]]))
    return Labelled(language, MARK.sub(r"\2", line), tuple(spans), is_framed)


def files() -> list[Path]:
    """Each is named for its language, as in zh-hant.txt and en.2.txt."""
    return sorted(FOLDER.glob("*.txt"))


def labelled_messages() -> list[Labelled]:
    messages = (
        parse(line, path.name.partition(".")[0], is_framed=".framed" in path.suffixes)
        for path in files()
        for line in path.read_text(encoding="utf-8").splitlines()
        if line.strip()
    )
    # A message that is there twice could be both trained on and tested on.
    return list({message.text: message for message in messages}.values())


def digest() -> str:
    text = "".join(path.read_text(encoding="utf-8") for path in files())
    return hashlib.sha256(text.encode()).hexdigest()
