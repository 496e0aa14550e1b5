import pytest
from hypothesis import given
from hypothesis import strategies as st

from inference.embeddings import embed
from inference.text import fold, language_of, terms


@given(st.text())
def test_folding_keeps_every_position(text):
    assert len(fold(text)) == len(text)


def test_terms_ignore_script_case_and_inflection():
    assert terms("我對花生過敏") == terms("我对花生过敏") == ["对花", "花生", "生过", "过敏"]
    assert terms("My DOG'S running") == terms("dogs run")
    assert terms("C, C++ and C#") == ["c", "c++", "c#"]


@pytest.mark.parametrize(
    ("text", "language"),
    [("Switch to 教練 please", "en"), ("切換到 coach", "zh-hant"), ("换成教练", "zh-hans")],
)
def test_language(text, language):
    assert language_of(text, fallback="en") == language


def test_meaning_is_shared_across_languages():
    allergy = embed("I am allergic to peanuts")

    assert allergy @ embed("我對花生過敏") > 0.6
    assert allergy @ embed("The train leaves at noon") < 0.2
