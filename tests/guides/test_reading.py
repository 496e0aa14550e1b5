import pytest
from hypothesis import given
from hypothesis import strategies as st

from guides.reading.moves import Move, read_move
from guides.reading.questions import Kind, Question, read_question
from guides.reading.reports import asks, report_in
from inference.text import simplify


def plain(kind, **target):
    return Question(kind, is_plain=True, **target)


PLAIN = {
    plain(Kind.CURRENT_STEP): [
        "where am I?", "what should I be doing now", "repeat that", "current step", "現在第幾步",
        "What is the current step?", "I'm lost. Which step are we on?",
    ],
    plain(Kind.CURRENT_STEP, offset=-1): ["what was the previous step"],
    plain(Kind.CURRENT_STEP, number=3): ["what is step 3", "what comes after step two?"],
    plain(Kind.CURRENT_STEP, number=1): ["first step"],
    plain(Kind.CURRENT_STEP, number=-1): ["final step"],
    plain(Kind.NEXT_STEP, offset=1): [
        "what's next", "whats next", "waht is the nxet step", "ok I did it, then what?", "接下來呢",
        "Thanks, I've beaten the eggs. What's next?", "I rinsed it. What should I do now?",
        "could you tell me what's next", "next step?", "蛋打好了接下來呢", "ok，下一步是什麼？",
    ],
    plain(Kind.NEXT_STEP, offset=2): ["the step after next"],
    plain(Kind.REQUIRED_TOOLS): ["what do I need?", "tools", "要準備什麼", "What tools do I need?"],
    plain(Kind.REQUIRED_TOOLS, offset=1): ["what tools do I need for the next step"],
    plain(Kind.REQUIRED_TOOLS, number=3): ["第三步要用什麼", "step 3 需要什麼"],
    plain(Kind.REQUIRED_TOOLS, is_overall=True): ["all the tools I need"],
    plain(Kind.COMPLETION_STATUS): [
        "am I done?", "is this step finished?", "how do I know when it's done?", "做完了嗎",
        "好了嗎", "can I go on to the next step?",
    ],
    plain(Kind.COMPLETION_STATUS, is_overall=True): ["is the whole thing finished?"],
    plain(Kind.PROGRESS_OVERVIEW): [
        "how far am I", "how many steps are left", "還剩幾步", "progress", "status",
        "is this the last step?",
    ],
    plain(Kind.HELP): [
        "help", "how do I do this step?", "I'm stuck", "這步怎麼做",
        "how long does this step take?", "is there anything to be careful of?",
        "Can you help me with this step?",
    ],
}  # fmt: skip
LOOK_ALIKES = [
    "what can I use instead of a filter?", "why do I need a scale?", "what's next week's weather?",
    "is the coffee supposed to be bitter when done?", "can I skip the next step?",
    "沒有濾紙可以用什麼", "下一步為什麼要悶蒸", "where am I, and what do I need?",
    "how long should it steep?", "The coffee is bitter. What should I do?",
    "I cut myself, what's next?", "The pan is black. Help!", "For the sauce, what do I need?",
    "我切到手了，怎麼辦", "", "thanks", "word " * 500 + "what's next?",
]  # fmt: skip
MOVES = {
    Move(by=1): [
        "done", "ok, that's done", "I did it", "finished this step", "next", "skip", "做好了",
        "好了", "完成", "下一步", "done, what's next?", "done whats next", "OK了", "done, next",
    ],
    Move(by=-1): ["back", "go back", "previous step", "undo", "上一步", "go back a step"],
    Move(by=-2): ["back two steps"],
    Move(to=4): ["go to step 4", "I'm on step 4", "跳到第四步"],
    Move(to=3, by=1): ["I finished step 3"],
    Move(to=21): ["跳到第二十一步"],
    Move(to=1): ["start over", "start"],
    Move(finishes=True): ["the whole thing is finished", "全部完成了"],
    None: [
        "not done yet", "almost done", "還沒好", "am I done?", "what's next?", "next step?",
        "好了嗎", "ok", "yes", "thanks", "好", "done grinding the beans", "I put the wheel back",
        "", "go to step 0", "done, go back", "well done", "step 3",
    ],
}  # fmt: skip


def cases(table):
    return [(text, expected) for expected, texts in table.items() for text in texts]


@pytest.mark.parametrize(("text", "question"), cases(PLAIN))
def test_ordinary_questions_are_plain(text, question):
    assert read_question(text) == question
    assert asks(text) or text == "the step after next"


@pytest.mark.parametrize("text", LOOK_ALIKES, ids=lambda text: text[:40])
def test_a_question_that_only_looks_like_a_templates_is_not_plain(text):
    assert not read_question(text).is_plain


def test_a_question_that_is_not_plain_still_has_the_nearest_kind():
    assert read_question("why do I need a scale?").kind is Kind.REQUIRED_TOOLS
    assert read_question("who invented this?").kind is Kind.HELP


@pytest.mark.parametrize(("text", "move"), cases(MOVES))
def test_only_a_whole_order_or_contentless_report_moves(text, move):
    assert read_move(text) == move


@pytest.mark.parametrize(
    ("text", "report"),
    [
        ("Thanks, I've beaten the eggs. What's next?", "I've beaten the eggs."),
        ("I rinsed the filter but I haven't ground the beans", "I rinsed the filter"),
        ("the wheel is off what next", "the wheel is off"),
        ("謝謝，濾紙沖好了，接下來呢？", "濾紙沖好了"),
        ("I haven't added the eggs yet", ""),
        ("還沒倒水", ""),
        ("later I'll bake it", ""),
        ("Later, I'll bake it", ""),
        ("If I add the eggs, will it curdle?", ""),
        ("how do I grind the beans", ""),
        ("hello!", ""),
    ],
)
def test_a_report_leaves_out_what_is_asked_denied_or_put_off(text, report):
    assert report_in(text) == report


@pytest.mark.parametrize(
    "text",
    [
        "Make a well in the flour",
        "Check the tyre for glass",
        "When the water boils, pour it in. Do not stir.",
        "A hand holds a kettle, which is steaming, above a dripper. No cup is visible.",
        "一個人正在把熱水倒進濾杯，旁邊有幾個杯子。",
        "A person pours water over ground coffee in a paper filter. " * 30 + "Steam rises.",
    ],
    ids=lambda text: text[:40],
)
def test_captions_and_copied_steps_pass_through_whole(text):
    assert report_in(text) == text
    assert not asks(text)


def readings(text):
    return read_question(text), read_move(text), asks(text), bool(report_in(text))


PHRASES = [text for text, _ in cases(PLAIN) + cases(MOVES)] + [", ", "? ", "。", " ", "7"]


@given(st.lists(st.sampled_from(PHRASES) | st.text(st.characters(), max_size=8)).map("".join))
def test_any_text_is_read_and_its_report_is_drawn_from_it(text):
    assert read_question(text).kind in Kind
    assert read_move(text) != Move()
    remaining = iter(text)
    assert all(character in remaining for character in report_in(text))


@given(st.lists(st.sampled_from(PHRASES), max_size=3).map(" ".join))
def test_script_and_case_do_not_matter(text):
    assert readings(text) == readings(text.upper()) == readings(simplify(text))
