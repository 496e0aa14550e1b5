"""Changes and rewordings in sentences of no fixed form."""

import pytest

from memory.reading.claims import Relation, compare, subjects_of
from memory.reading.figures import Figure, figures_in
from tests.memory.reading.test_claims import pairs

SUPERSEDING = pairs("""
    I quit smoking | I smoke a pack a day
    I sold my Civic | I own a Honda Civic
    I broke up with Mia | My girlfriend is Mia
    We moved from Jira to Linear | We use Jira for tickets
    I cancelled my gym membership | I go to the gym three times a week
    I used to wear glasses | I wear glasses
    I quit my job | I work at Acme
    These days I cycle to work | I take the bus to work
    Actually, my dog is called Rex | My dog's name is Max
    My brother now works at AMD | My brother works at Intel
    My rent went up to $1700 | My rent is $1500 a month
    I run 10 km every day | I run 5 km every day
    My editor is Emacs now | My editor is Vim
    我把咖啡戒了 | 我每天喝咖啡
    我手机换成小米了 | 我的手机是华为
    我现在改喝美式了 | 我喝拿铁
    我儿子六岁了 | 我儿子五岁
    我不打籃球了 | I play basketball
    我戒酒了 | I drink beer every night
    我妹妹搬到巴黎了 | My sister lives in London
""")
REPEATING = pairs("""
    I really enjoy going on hikes | I love hiking
    I'm diabetic | I have diabetes
    Every morning I go for a run | I go running every morning
    My mother's home is in Florida | My mom lives in Florida
    我正在學習日語 | 我在學日文
    我住在東京 | I live in Tokyo
    I have two cats | 我有兩隻貓
    我不吃牛肉 | I don't eat beef
""")
SEPARATE = pairs("""
    I quit coffee | I work at a coffee shop
    I sold my piano | I teach piano
    I sold my bike | I have two bikes
    I dropped my iPhone | I have an iPhone
    My cat died | I'm allergic to cats
    I stopped drinking | I drink tea
    I no longer drink coffee after 3pm | I drink coffee every morning
    I want to quit smoking | I smoke
    I haven't quit smoking | I smoke
    My dad quit smoking | I smoke
    I quit tennis | I play tennis and chess
    I play golf now | I play tennis
    My car is red now | My bike is red
    My car is dirty now | My car is a Toyota
    My friend Sam moved to York | My friend Tom lives in Leeds
    My order 18 is in Lyon | My order 17 is in Lyon
    I take pills at 8pm | I take pills at 8am
    I work for Tom | I work with Tom
    I write novels | I read novels
    我妹妹搬到高雄了 | 我姊姊住在台中
    我不吃芹菜 | 我不吃香菜
    我不吃豬肉 | I don't eat beef
    我周五去台北了 | 我周一去台北
""")


@pytest.mark.parametrize(
    ("new", "old", "relation"),
    [
        *((*pair, Relation.SUPERSEDES) for pair in SUPERSEDING),
        *((*pair, Relation.SAME) for pair in REPEATING),
    ],
)
def test_related_memories_find_each_other(new, old, relation):
    assert compare(new, old).relation is relation
    assert set(subjects_of(new)) & set(subjects_of(old))


@pytest.mark.parametrize(("new", "old"), SEPARATE)
def test_what_can_both_be_true_is_kept(new, old):
    assert compare(new, old).relation is Relation.SEPARATE


@pytest.mark.parametrize(
    "record",
    ["Order {} shipped to Lyon", "My order {} is late", "I bought {} apples", "我的订单{}在北京"],
)
def test_numbered_records_share_no_key(record):
    assert not set(subjects_of(record.format(17))) & set(subjects_of(record.format(18)))


@pytest.mark.parametrize(
    ("english", "chinese", "figure"),
    [
        ("15,000", "一万五", Figure("number", "15000")),
        ("thirty-four", "三十四岁", Figure("number", "34")),
        ("3:30 pm", "下午三点半", Figure("time", "15:30")),
        ("4th of july", "七月四日", Figure("date", "7/4")),
        ("sundays", "星期天", Figure("day", "7")),
    ],
)
def test_a_figure_has_one_spelling(english, chinese, figure):
    assert figures_in(english) == figures_in(chinese) == (figure,)
