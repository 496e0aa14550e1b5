import pytest
from hypothesis import given
from hypothesis import strategies as st

from roundtable import keywords
from roundtable.debating.speech import as_introduction, own_words
from roundtable.debating.summary import summary_of
from roundtable.models import Roundtable, Seat
from roundtable.requests import Request, read_request
from roundtable.seating.parts import Part

SEATS = [
    Seat(table=Roundtable(), name=name, first_role={"name": name})
    for name in ("Coach", "Ann", "教練")
]
PARTS = [
    Part("coach", "Coach", ""),
    Part("finance-lead", "Finance lead", ""),
    Part("a", "教練", ""),
    Part("b", "助理", ""),
]


@pytest.mark.parametrize(
    "text",
    [
        "Mine.",
        "Coach: Mine.\nAnn: Hers.",
        "**Coach:** Mine.\n\n**Ann**: Hers.\nMore of hers.",
        "[7] Coach (round 2): Mine. Ann: Hers.",
        "Ann: Hers.\nCoach: Mine.\nUser: Theirs.",
        "Mine.\n### Ann\nHers.",
        "Mine.\n【教练】他的。",
        "Mine.\n教練：他的。",
    ],
)
def test_a_seat_keeps_only_its_own_lines(text):
    assert own_words(text, SEATS[0], SEATS) == "Mine."


def test_speaking_of_or_to_another_seat_is_kept():
    text = "Ann, I differ. As Ann said: costs matter."

    assert own_words(text, SEATS[0], SEATS) == text


@given(
    st.lists(st.sampled_from(["word ", "End. ", "字", "。", "\n"]), min_size=1, max_size=300).map(
        "".join
    )
)
def test_an_introduction_is_never_over_its_length(text):
    introduction = as_introduction(text)

    assert len(introduction.split()) <= 100
    assert introduction.count("字") <= 100
    assert introduction in text


@pytest.mark.parametrize(
    "answer",
    [
        'Sure! {"keywords": ["cost", "Costs", "team morale"]}',
        '["cost", "team morale"]',
        '{"keywords": ["keywords", "cost", "Keyword 2", "team morale"]}',
        "Keywords: cost, and team morale.",
        "The two keywords are cost and team morale",
        '{"keywords": ["cost", "team morale", "cost", "mor',
        '```json\n{"keywords": [{"keyword": "cost"}, {"keyword": "team morale"}]}\n```',
        "My keywords are:\n1. **cost**\n2. team morale",
        "關鍵字：cost、team morale",
    ],
)
def test_keywords_are_read_in_the_forms_that_models_write(answer):
    assert keywords.named_in(answer) == ["cost", "team morale"]


@given(st.text())
def test_any_answer_can_be_read(answer):
    assert set(keywords.votes_in(answer, ["cost"])) <= {"cost"}
    assert all(map(keywords.is_keyword, keywords.named_in(answer)))
    assert summary_of(answer, [])["is_inferred"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Start a roundtable on remote work", Request("remote work", None, [], None)),
        ("/roundtable Is Rust worth it?", Request("Is Rust worth it?", None, [], None)),
        (
            "Hold a 2-round roundtable with the coach and finance lead about working with Ann",
            Request("working with Ann", None, ["coach", "finance-lead"], 2),
        ),
        (
            "Run a decision check on selling the flat",
            Request("selling the flat", "decision_check", [], None),
        ),
        ("幫我開一場圓桌會議，討論週休三日，兩輪", Request("週休三日", None, [], 2)),
        ("就远程办公开个圆桌，让教练和助理参加", Request("远程办公", None, ["a", "b"], None)),
        ("Start a roundtable", Request("", None, [], None)),
        ("Hi! Could you organize a roundtable on pricing?", Request("pricing?", None, [], None)),
        ("I may move. Start a roundtable on that.", Request("I may move.", None, [], None)),
        ("帮我组织一场关于定价的圆桌讨论", Request("定价", None, [], None)),
        ("可以幫我開個圓桌討論第二輪融資", Request("第二輪融資", None, [], None)),
        ("I need a round table for my kitchen", None),
        ("Roundtable on Friday went badly, help me", None),
        ("Have a roundtable tomorrow at work, any tips?", None),
        ("開圓桌會議要注意什麼？", None),
        ("圆桌会议讨论了预算，帮我写纪要", None),
        ("What is a roundtable?", None),
        ("Round tables are nicer than square ones", None),
        ("Write an agenda for our roundtable on Monday", None),
        ("圓桌會議是什麼？", None),
    ],
)
def test_a_request_in_a_chat_is_read(text, expected):
    assert read_request(text, PARTS) == expected
