"""Markdown as safe HTML: raw HTML stays text, and no image is ever fetched."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import nh3
from django.utils.html import escape as escape_html
from django.utils.safestring import SafeString, mark_safe
from linkify_it import LinkifyIt
from markdown_it import MarkdownIt
from markdown_it.renderer import RendererHTML
from markdown_it.token import Token
from mdit_py_cjk_friendly import cjk_friendly
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexer import Lexer
from pygments.lexers import get_lexer_by_name
from pygments.util import ClassNotFound

from conversations import mathml
from conversations.formulas import formulas

MAX_HIGHLIGHTED_LENGTH = 20_000
LINE_BREAK = re.compile(r"<br ?/?>")
MARKUP = re.compile(r"[\\`*\[~]|\$(?![0-9])|<(?=\S)|&(?=#?\w+;)|(?<!\w)_|_(?!\w)")

FORMATTER = HtmlFormatter(nowrap=True)
CLEANER = nh3.Cleaner(
    attributes={
        "a": {"href", "title"},
        "code": {"class"},
        "ol": {"start"},
        "span": {"class"},
        "td": {"align"},
        "th": {"align"},
        **dict.fromkeys(mathml.TAGS, mathml.ATTRIBUTES),
    },
    allowed_classes={"div": {"code-block"}},
    set_tag_attribute_values={"a": {"target": "_blank"}, "pre": {"tabindex": "0"}},
    tags=nh3.ALLOWED_TAGS - {"img"} | mathml.TAGS,
    url_schemes={"http", "https", "mailto"},
)


@lru_cache(maxsize=100)
def lexer_for(language: str) -> Lexer | None:
    try:
        return get_lexer_by_name(language, stripnl=False)
    except ClassNotFound:
        return None


def highlight_code(code: str, language: str, attributes: str) -> str:
    lexer = lexer_for(language) if len(code) <= MAX_HIGHLIGHTED_LENGTH else None
    return highlight(code, lexer, FORMATTER) if lexer else ""


def image_as_link(renderer: RendererHTML, tokens: Sequence[Token], index: int, *_: Any) -> str:
    address = str(tokens[index].attrs["src"])
    return f'<a href="{escape_html(address)}">{escape_html(tokens[index].content or address)}</a>'


def text_with_breaks(renderer: RendererHTML, tokens: Sequence[Token], index: int, *_: Any) -> str:
    """`<br>` is the only way to break a line in a table's cell, and models use it."""
    return "<br>".join(map(escape_html, LINE_BREAK.split(tokens[index].content)))


def aligned_cell(renderer: RendererHTML, tokens: Sequence[Token], index: int, *rest: Any) -> str:
    """The content security policy forbids the inline style that markdown-it would use."""
    if style := tokens[index].attrs.pop("style", None):
        tokens[index].attrSet("align", str(style).removeprefix("text-align:"))
    return renderer.renderToken(tokens, index, *rest)


def framed_code(renderer: RendererHTML, tokens: Sequence[Token], index: int, *rest: Any) -> str:
    """The frame stays still while the code scrolls, and the page puts a copy button in it."""
    plain = getattr(RendererHTML, tokens[index].type)(renderer, tokens, index, *rest)
    return f'<div class="code-block">{plain.rstrip()}</div>\n'


class Linkifier(LinkifyIt):
    def pretest(self, text: str) -> bool:
        """Its own test takes longer than all the rest of the parsing."""
        return ("//" in text or "@" in text) and super().pretest(text)


def make_parser() -> MarkdownIt:
    options = {"highlight": highlight_code, "linkify": True, "maxNesting": 20}
    parser = MarkdownIt("js-default", options).use(cjk_friendly).use(formulas)
    parser.linkify = Linkifier(options={"fuzzy_link": False})
    parser.add_render_rule("fence", framed_code)
    parser.add_render_rule("code_block", framed_code)
    parser.add_render_rule("image", image_as_link)
    parser.add_render_rule("text", text_with_breaks)
    parser.add_render_rule("td_open", aligned_cell)
    parser.add_render_rule("th_open", aligned_cell)
    # The plugin joins Chinese lines; in a chat, a new line is meant.
    parser.add_render_rule("softbreak", lambda *_: "<br>\n")
    return parser


PARSER = make_parser()
BLOCK_PARSER = make_parser().disable(["inline", "linkify"])


def render(text: str) -> SafeString:
    return mark_safe(CLEANER.clean(PARSER.render(text)))


def escape(text: str) -> str:
    """Make a user's words safe to put inside a line of Markdown."""
    # With a backslash, a closing bracket could end a formula.
    return MARKUP.sub(r"\\\g<0>", " ".join(text.split())).replace("]", "&#93;")
