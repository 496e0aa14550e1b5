"""Renders a reply as it is written, at a cost for each delta that does not grow with the reply."""

import re
from collections.abc import Sequence
from typing import TypedDict

from markdown_it.token import Token

from conversations.markdown import BLOCK_PARSER, render

# A longer block is shown in pieces, until the finished reply is rendered whole.
MAX_OPEN_LENGTH = 1500
LIST_MARKER = re.compile(r"[\s>]*(?:[-*+]|\d+[.)])|")
# Where to cut a line, best first.
PAUSES = ("。", ". ", "，", " ")


class Piece(TypedDict):
    html: str
    continues: bool


class GrowingDocument:
    """Renders again only the last piece, which is the only one that can still change."""

    def __init__(self) -> None:
        self.open_text = ""
        self.continues = False

    def add(self, text: str) -> list[Piece]:
        """The first piece replaces the one that was open, and the last is now open."""
        self.open_text += text.replace("\r", "")
        pieces: list[Piece] = []
        while True:
            is_long = len(self.open_text) > MAX_OPEN_LENGTH
            lines = self.open_text.split("\n")
            # An unfinished line may yet turn out to belong to the block above it.
            is_settled = len(lines[-1]) > MAX_OPEN_LENGTH // 2
            tokens = BLOCK_PARSER.parse("\n".join(lines if is_settled else lines[:-1]))
            if start := last_start(tokens, level=0):
                closed, rest = "\n".join([*lines[:start], ""]), "\n".join(lines[start:])
            elif is_long:
                closed, rest = split_block(lines, tokens)
            else:
                return [*pieces, self.piece(self.open_text)]
            pieces.append(self.piece(closed))
            self.open_text, self.continues = rest, not start

    def piece(self, text: str) -> Piece:
        return {"html": render(text), "continues": self.continues}


def last_start(tokens: Sequence[Token], level: int) -> int:
    starts = (token.map[0] for token in reversed(tokens) if token.level == level and token.map)
    return next(starts, 0)


def split_block(lines: list[str], tokens: Sequence[Token]) -> tuple[str, str]:
    """Cut a block in two, each of which is Markdown of the same kind. The second is shorter."""
    is_list = bool(tokens) and tokens[0].tag in ("ol", "ul")
    # The last whole line goes with the rest, as it may be the one that ends a code block.
    last = len(lines) - 1
    for cut in (last_start(tokens, level=1) if is_list else 0, max(last - 1, 0), last):
        closed, opening = "\n".join([*lines[:cut], ""]), reopening(lines, tokens, cut)
        if len(closed) - len(opening) > MAX_OPEN_LENGTH // 4:
            return closed, opening + "\n".join(lines[cut:])
    text = "\n".join(lines)
    earliest = len(text) - MAX_OPEN_LENGTH // 4
    ends = (text.rindex(pause) + len(pause) for pause in PAUSES if pause in text[earliest:])
    end = next(ends, earliest)
    return text[:end], reopening(lines, tokens, last) + text[end:]


def reopening(lines: list[str], tokens: Sequence[Token], cut: int) -> str:
    """The lines that open the list items, code block or table which this line lies within."""
    opening = []
    for token in tokens:
        if not token.map or not token.map[0] < cut <= token.map[1]:
            continue
        first, is_within = token.map[0], cut < token.map[1]
        if token.type == "list_item_open" and (is_within or lines[cut].startswith(" ")):
            opening += LIST_MARKER.findall(lines[first])[:1]
        elif token.type == "fence" and (is_within or lines[cut - 1].strip() != token.markup):
            opening.append(lines[first])
        elif token.type == "table_open":
            opening += lines[first : first + 2]
    text = "\n".join([*opening, ""])
    return text if len(text) < MAX_OPEN_LENGTH // 2 else ""
