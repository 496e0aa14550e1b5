"""Finds formulas in Markdown, and tells them from prices and escaped brackets."""

import re
from collections.abc import Sequence
from typing import Any

from django.utils.html import escape
from markdown_it import MarkdownIt
from markdown_it.renderer import RendererHTML
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from conversations.mathml import MAX_LENGTH, to_mathml

DISPLAY_CLOSERS = {"$$": "$$", r"\[": r"\]"}
# No body runs past another opener, so a text full of them is still read in one pass.
INLINE = re.compile(
    r"""
    (?<!\$) \$\$ (?P<dollars> (?:[^\\$`]|\\.)++ ) \$\$ (?!\$)
    | (?<![$0-9A-Za-z]) \$ (?P<dollar> (?:[^\\$`\n]|\\.)++ ) \$ (?![0-9A-Za-z])
    | \\\( (?P<round> (?:[^\\`]|\\[^()])++ ) \\\)
    | \\\[ (?P<square> (?:[^\\`]|\\[^][])++ ) \\\]
    """,
    re.VERBOSE | re.DOTALL,
)
NOTATION = re.compile(r"\\[A-Za-z]|[=^_+<>]")
WORDS = re.compile(r"[\u2e80-\uffef]|\s[a-z]{2,}\s|\*\*")


def formulas(parser: MarkdownIt) -> None:
    interrupts = ["paragraph", "reference", "blockquote", "list"]
    parser.block.ruler.before("fence", "formula", read_block, {"alt": interrupts})
    parser.inline.ruler.before("escape", "formula", read_inline)
    parser.add_render_rule("formula", render_formula)


def is_meant_as_formula(delimiter: str | None, body: str) -> bool:
    is_padded = body[0].isspace(), body[-1].isspace()
    if delimiter == "square":
        return all(is_padded) or bool(NOTATION.search(body))
    if delimiter == "dollar" and any(is_padded):
        return all(is_padded) and bool(NOTATION.search(body) or len(body.strip()) == 1)
    return delimiter == "round" or bool(NOTATION.search(body)) or not WORDS.search(body)


def read_inline(state: StateInline, silent: bool) -> bool:
    found = INLINE.match(state.src, state.pos, state.posMax)
    if not found or not is_meant_as_formula(found.lastgroup, body := found[found.lastindex or 0]):
        return False
    if not silent:
        token = state.push("formula", "math", 0)
        token.content = found[0]
        token.meta = {"latex": body, "is_display": found.lastgroup in ("dollars", "square")}
    state.pos = found.end()
    return True


def read_block(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """On lines of its own, a formula may hold what looks like a list or a heading's underline."""
    opener = line_at(state, start)[:2]
    closer = DISPLAY_CLOSERS.get(opener)
    if not closer or state.is_code_block(start):
        return False
    if state.src.count("$$", state.bMarks[state.line], state.bMarks[start]) % 2:
        return False  # It closes one that began within the paragraph.
    lines = [line_at(state, start)[2:]]
    for number in range(start + 1, end):
        line = line_at(state, number)
        if closer in lines[-1] or not line or (opener != closer and line.startswith(opener)):
            break
        lines.append(line)
    text = "\n".join(lines)
    body, closed, after = text.partition(closer)
    # After an opener that is alone on its line, the closer may be still to come.
    if after or (lines[0] and not (closed and NOTATION.search(body))):
        return False
    if not silent:
        state.line = start + len(lines)
        state.push("paragraph_open", "p", 1).map = [start, state.line]
        token = state.push("formula", "math", 0)
        token.content = opener + text
        token.meta = {"latex": body if closed else "", "is_display": True}
        state.push("paragraph_close", "p", -1)
    return True


def line_at(state: StateBlock, number: int) -> str:
    return state.src[state.bMarks[number] + state.tShift[number] : state.eMarks[number]].rstrip()


def render_formula(renderer: RendererHTML, tokens: Sequence[Token], index: int, *_: Any) -> str:
    token = tokens[index]
    is_convertible = 0 < len(token.meta["latex"].strip()) <= MAX_LENGTH
    mathml = to_mathml(**token.meta) if is_convertible else None
    return mathml or escape(token.content).replace("\n", "<br>\n")
