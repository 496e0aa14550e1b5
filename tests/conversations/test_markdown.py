import re
from html import unescape

import pytest
from django.utils.html import strip_tags
from hypothesis import given
from hypothesis import strategies as st

from conversations.growing import MAX_OPEN_LENGTH, GrowingDocument
from conversations.markdown import escape, render


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("**粗體：**後面", "<strong>粗體：</strong>後面"),
        ("| a |\n|--:|\n| 1 |", '<td align="right">1</td>'),
        ("```python\nimport os\n```", '<span class="kn">import</span>'),
        ("```nonsense\n<b>\n```", "&lt;b&gt;"),
        ("<script>alert(1)</script>", "&lt;script&gt;"),
        ("![cat](https://example.com/cat.png)", '<a href="https://example.com/cat.png"'),
        ("[x](javascript:alert(1))", "[x](javascript:alert(1))"),
        ("| a |\n|--|\n| 1<br>2 |", "1<br>2"),
        ("See https://example.com/a.", '<a href="https://example.com/a"'),
        ("第一行\n第二行", "<br>"),
    ],
)
def test_rendering(text, expected):
    assert expected in render(text)
    assert "<img" not in render(text)


@given(st.text("ab*_`[]()<>!&#;\\~|: /粗$5^=", min_size=1))
def test_escaped_words_come_out_as_they_went_in(words):
    html = render(f"x {escape(words)} y")

    assert unescape(strip_tags(html)).split() == f"x {words} y".split()


@pytest.mark.parametrize(
    ("text", "display", "expected"),
    [
        ("So $x^2$.", "inline", "<msup><mi>x</mi><mn>2</mn></msup>"),
        ("面積是$2r$，對吧", "inline", "<mn>2</mn><mi>r</mi>"),
        (r"其中\( a_1 * b_1 * c \)是", "inline", "<msub>"),
        ("$ a = b $", "inline", "<mo>=</mo>"),
        ("It costs $5, and $n$ is the count.", "inline", "<mi>n</mi>"),
        (r"$\text{<b>面積</b>} < 3$", "inline", "<mtext>&lt;b&gt;面積&lt;/b&gt;</mtext>"),
        (r"So $$\frac{a}{b}$$ holds", "block", "<mfrac>"),
        (r"得到\[x=1\]。", "block", "<mn>1</mn>"),
        ("Then:\n$$\na\n=\nb\n- c\n$$\nDone", "block", "<mi>c</mi>"),
        ("Then $$\na = b\n$$\nDone", "block", "<mi>b</mi>"),
        ("1. Solve:\n   \\[\n   a\n   + b\n   \\]\n2. Next", "block", "<mo>+</mo>"),
        ("> $$\n> a\n> $$", "block", "<mrow><mi>a</mi></mrow>"),
        (r"$$\begin{aligned}a&=b\\[2pt]c&=d\end{aligned}$$", "block", "</mtr><mtr>"),
    ],
)
def test_formulas(text, display, expected):
    html = render(text)

    assert re.findall(r'<math display="(\w+)"', html) == [display]
    assert expected in html


@pytest.mark.parametrize(
    "text",
    [
        "$5 and $10",
        "$5-$10, or US$7 and 8$",
        "原價$5，現在只要3$。",
        "From $$ to $$$",
        "$HOME/$USER",
        r"$\frac{1}{$",
        r"\(\frac{1}\)",
        r"$\nonsense{x}$",
        r"$\def\a{xx}\a$",
        "$$\nx_1 * y_1 *",
        pytest.param("$" + "{" * 60 + "x" + "}" * 60 + "$", id="deep"),
        pytest.param("$" + "{" * 1500 + "x" + "}" * 1500 + "$", id="deeper"),
        pytest.param("$" + "x+" * 3000 + "x$", id="huge"),
    ],
)
def test_what_is_no_formula_stays_as_it_was_written(text):
    assert unescape(strip_tags(render(text))).strip() == text


@pytest.mark.parametrize("text", ["`$x$`", "```\n$$\nx\n$$\n```", r"See \[1\]", escape("[ x^2 ]")])
def test_code_and_escaped_brackets_are_not_formulas(text):
    assert "<math" not in render(text)


def test_a_formula_can_neither_link_nor_style():
    html = render(r"$\href{https://example.com}{a} \style{color:red}{b} \class{menu}{c}$")

    assert "<math" in html
    assert not re.search("href|style=|class", html)


def stream(text, size):
    """The pieces that a browser is left with, and the most HTML that a delta sent."""
    document, shown, most = GrowingDocument(), [], 0
    for start in range(0, len(text), size):
        pieces = [piece["html"] for piece in document.add(text[start : start + size])]
        shown[-1:] = pieces
        most = max(most, len(strip_tags("".join(pieces))))
    return "".join(shown), most


LINES = ["text", "", "# Title", "- item", "1. one", "  more", "```", "> quote", "a | b", "--|--"]


@given(
    st.lists(st.sampled_from([*LINES, "$x$", "\\[\na\n=\nb\n\\]"]), max_size=12), st.integers(1, 9)
)
def test_rendering_block_by_block_equals_rendering_whole(lines, size):
    text = "\n".join(lines)

    assert stream(text, size)[0] == render(text)


@pytest.mark.parametrize("size", [97, 3000])
@pytest.mark.parametrize(
    ("opening", "unit", "ending", "within"),
    [
        ("", "Say **w{}** now. ", "", "strong"),
        ("", "字w{}字", "", "p"),
        ("", "line w{}\r\n", "", "p"),
        ("", "> said w{}\n", "", "blockquote"),
        ("```text\n", "# w{}\n\n", "```", "pre"),
        ("```\n", "w{},", "\n```", "pre"),
        ("1. Run:\n\n    ```\n", "    # w{}\n", "    ```", "pre"),
        ("", "1. w{}\n   - more\n", "", "ol"),
        ("- All\n  - of them\n", "    - w{}\n", "", "ul"),
        ("| a |\n|--|\n", "| w{} |\n", "", "td"),
    ],
)
def test_a_long_block_is_sent_in_short_pieces_of_its_own_kind(opening, unit, ending, within, size):
    text = "Before\n\n" + opening + "".join(map(unit.format, range(600))) + ending + "\n\n# After"

    html, most = stream(text, size)

    inside = "".join(re.findall(f"<{within}[ >].*?</{within}>", html, re.S))
    assert re.findall(r"\d", strip_tags(inside)) == list("".join(map(str, range(600))))
    assert ("<pre" in html) == (within == "pre")
    assert html.endswith("<h1>After</h1>\n")
    assert most < size + 1.2 * MAX_OPEN_LENGTH
