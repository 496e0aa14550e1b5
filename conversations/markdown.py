"""Markdown as safe HTML: raw HTML stays text, and no image is ever fetched."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import nh3
from django.utils.html import escape as escape_html
from django.utils.safestring import SafeString, mark_safe
from markdown_it import MarkdownIt
from markdown_it.renderer import RendererHTML
from markdown_it.token import Token
from mdit_py_cjk_friendly import cjk_friendly
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexer import Lexer
from pygments.lexers import get_lexer_by_name
from pygments.util import ClassNotFound

MAX_HIGHLIGHTED_LENGTH = 20_000
MAX_LIVE_HIGHLIGHTED_LENGTH = 2000
LINE_BREAK = re.compile(r"<br ?/?>")
MARKUP = re.compile(r"[\\`*\[\]~]|<(?=\S)|&(?=#?\w+;)|(?<!\w)_|_(?!\w)")

FORMATTER = HtmlFormatter(nowrap=True)
CLEANER = nh3.Cleaner(
    attributes={
        "a": {"href", "title"},
        "ol": {"start"},
        "span": {"class"},
        "td": {"align"},
        "th": {"align"},
    },
    set_tag_attribute_values={"a": {"target": "_blank"}},
    tags=nh3.ALLOWED_TAGS - {"img"},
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


def make_parser(**options: Any) -> MarkdownIt:
    parser = MarkdownIt("js-default", {"linkify": True, "maxNesting": 20, **options})
    parser.use(cjk_friendly)
    parser.linkify.set({"fuzzy_link": False})  # type: ignore[union-attr]
    parser.add_render_rule("image", image_as_link)
    parser.add_render_rule("text", text_with_breaks)
    parser.add_render_rule("td_open", aligned_cell)
    parser.add_render_rule("th_open", aligned_cell)
    # The plugin joins Chinese lines; in a chat, a new line is meant.
    parser.add_render_rule("softbreak", lambda *_: "<br>\n")
    return parser


PARSER = make_parser(highlight=highlight_code)
PLAIN_PARSER = make_parser()


def render(text: str, parser: MarkdownIt = PARSER) -> SafeString:
    return mark_safe(CLEANER.clean(parser.render(text)))


def escape(text: str) -> str:
    """Make a user's words safe to put inside a line of Markdown."""
    return MARKUP.sub(r"\\\g<0>", " ".join(text.split()))


class GrowingDocument:
    """Renders each block once: only the last one can still change."""

    def __init__(self) -> None:
        self.open_text = ""

    def add(self, text: str) -> tuple[str, str]:
        """Return the HTML of the blocks that this text closed, and of the one still open."""
        self.open_text += text
        # An unfinished line may yet turn out to belong to the block above it.
        lines = self.open_text.split("\n")
        tokens = PARSER.parse("\n".join(lines[:-1]))
        starts = [token.map[0] for token in tokens if token.level == 0 and token.map]
        cut = starts[-1] if starts and "\r" not in self.open_text else 0
        closed, self.open_text = "\n".join([*lines[:cut], ""]), "\n".join(lines[cut:])
        # It is rendered again at every delta, so long code is coloured only once it is whole.
        is_long = len(self.open_text) > MAX_LIVE_HIGHLIGHTED_LENGTH
        return render(closed), render(self.open_text, PLAIN_PARSER if is_long else PARSER)
