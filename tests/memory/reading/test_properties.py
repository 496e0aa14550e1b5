import time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from memory.reading.claims import Relation, compare, is_standing, particulars_of, subjects_of
from memory.reading.secrets import holds_secret
from memory.reading.statements import statements_in, type_of
from memory.reading.voice import begins_role_play, ends_role_play, own_words

PIECES = [
    "I |I'm |I live in |I like |I don't like |User likes |The user's name is |my |My dog |Lima|tea",
    'a nurse|34|not | and |, |. |?|: |"|\n|too long|call me |as a |the meeting is on |Friday',
    "我|用戶|住在|台北|喜歡|不|，|。|「|」|太長了|叫我|對花生過敏|我女兒|İ|ß|ﬁ|…|😀|\x00",
]
texts = st.text() | st.lists(st.sampled_from("|".join(PIECES).split("|"))).map("".join)
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=200)
TYPES = {"fact", "preference", "habit"}


@seeded
@given(texts)
def test_what_is_read_comes_from_the_message(message):
    for statement in statements_in(message):
        assert statement.quote
        assert statement.quote in message
        assert statement.type in TYPES
        assert not holds_secret(statement.content)
    assert all(words and words in message for words in own_words(message))
    assert not (begins_role_play(message) and ends_role_play(message))


@seeded
@given(texts)
def test_any_text_can_be_a_memory(text):
    keys = subjects_of(text)
    assert keys
    assert all(0 < len(key) <= 64 and "\x00" not in key for key in keys)
    assert compare(text, text).relation is Relation.SAME
    assert particulars_of(text) in text
    assert type_of(text) in TYPES


@seeded
@given(texts, texts)
def test_related_memories_share_a_key(new, old):
    if compare(new, old).relation is not Relation.SEPARATE:
        assert set(subjects_of(new)) & set(subjects_of(old))


@pytest.mark.parametrize("length", [230, 1400, 100_000])
@pytest.mark.parametrize(
    "unit",
    [
        " ",
        "a",
        "1",
        "1 ",
        "“",
        " '",
        "a, ",
        "really ",
        "please ",
        "password ",
        "还是",
        "刚",
        "请",
        "我",
    ],
)
def test_repetitive_text_is_read_quickly(unit, length):
    readers = (statements_in, own_words, holds_secret, subjects_of, is_standing, type_of)
    began = time.process_time()
    for opening in ("", "I ", "我"):
        for read in readers:
            read(opening + unit * (length // len(unit)) + "x")
    assert time.process_time() - began < 5
