import pytest
from hypothesis import given
from hypothesis import strategies as st

from inference.reasoning import Kind, ReasoningSplitter


def split(chunks):
    splitter, answer, reasoning = ReasoningSplitter(), "", ""
    pieces = [piece for chunk in chunks for piece in splitter.feed(chunk)] + splitter.finish()
    for piece in pieces:
        if piece.kind is Kind.RETRACTION:
            answer, reasoning = "", reasoning + answer
        elif piece.kind is Kind.ANSWER:
            answer += piece.text
        else:
            reasoning += piece.text
    return answer, reasoning


@pytest.mark.parametrize(
    "text",
    [
        "1 < 2, and so on <",
        "Models write <think> and </think> around it.",
        "Close it with `</think>`.",
        "```\n</think>\n```",
    ],
)
def test_an_answer_about_tags_is_left_whole(text):
    assert split(text) == (text, "")


def test_unfinished_thinking_is_not_an_answer():
    assert split(["\n<think>still going </thi"]) == ("", "still going </thi")


@given(st.lists(st.sampled_from(["<think>", "</think>", "<", "</", "a", " ", "`"])), st.data())
def test_where_chunks_break_makes_no_difference(parts, data):
    text = "".join(parts)
    cuts = sorted(data.draw(st.lists(st.integers(0, len(text)))))
    chunks = [text[start:end] for start, end in zip([0, *cuts], [*cuts, None], strict=True)]

    assert split(chunks) == split([text])
