from html import unescape

import pytest
from django.utils.html import strip_tags
from hypothesis import given
from hypothesis import strategies as st

from conversations.markdown import GrowingDocument, escape, render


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


@given(st.text("ab*_`[]()<>!&#;\\~|: /粗", min_size=1))
def test_escaped_words_come_out_as_they_went_in(words):
    html = render(f"x {escape(words)} y")

    assert unescape(strip_tags(html)).split() == f"x {words} y".split()


LINES = ["text", "", "# Title", "- item", "1. one", "  more", "```", "> quote", "a | b", "--|--"]


@given(st.lists(st.sampled_from(LINES), max_size=12), st.integers(1, 9))
def test_rendering_block_by_block_equals_rendering_whole(lines, size):
    text, document, closed, still_open = "\n".join(lines), GrowingDocument(), "", ""

    for start in range(0, len(text), size):
        more, still_open = document.add(text[start : start + size])
        closed += more

    assert closed + still_open == render(text)
