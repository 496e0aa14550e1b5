import pytest

from benchmarks.learning import DATA, score
from memory.reading.claims import is_standing
from memory.reading.statements import Statement, statements_in, type_of


def rows(table):
    """Each line is a message, and then whatever is learned from it."""
    lines = [line.strip().split(" | ") for line in table.strip().splitlines()]
    return [pytest.param(message, learned, id=message) for message, *learned in lines]


def contents(message):
    return [statement.content for statement in statements_in(message)]


@pytest.mark.parametrize(
    ("form", "values", "kind"),
    [
        ("I live in {}", "Lima, Ulaanbaatar, Reading, Nice, New York, the Netherlands", "fact"),
        ("I moved to {}", "Oslo, Bath, Taipei, Canada, San Diego", "fact"),
        ("I work at {}", "Acme, Apple, Shell, a hospital", "fact"),
        ("I'm allergic to {}", "nuts, shellfish, penicillin, dust, kiwi", "fact"),
        ("My name is {}", "Sam, Will, Xiadani, Hope", "fact"),
        ("I'm {}", "34, vegan, a nurse, a teacher, from Peru, left handed", "fact"),
        ("I have {}", "two cats, a daughter, diabetes, a dog called Rex", "fact"),
        ("I like {}", "tea, jazz, dogs, Rust, running, red, spicy food", "preference"),
        ("I don't like {}", "tea, cilantro, horror films, flying", "preference"),
        ("I {}", "run every morning, swim on Fridays, usually skip breakfast", "habit"),
        ("我住在{}", "台北, 上海, 鹿港, 柏林", "fact"),
        ("我搬到{}了", "高雄, 杭州, 東京", "fact"),
        ("我對{}過敏", "花生, 海鮮, 塵蟎", "fact"),
        ("我叫{}", "小明, 王美玲", "fact"),
        ("我是{}", "老師, 工程师, 台南人", "fact"),
        ("我喜歡{}", "茶, 爵士樂, 游泳, 紅色", "preference"),
        ("我每天{}", "跑步, 喝咖啡, 练琴", "habit"),
    ],
)
def test_the_plainest_statements_are_always_learned(form, values, kind):
    for message in map(form.format, values.split(", ")):
        assert statements_in(message) == [Statement(message, kind, message)]


@pytest.mark.parametrize(
    ("message", "learned"),
    rows("""
        I live in Lima and work at Acme | I live in Lima | I work at Acme
        Oh, by the way, I live in Austin, Texas lol | I live in Austin, Texas
        I'm allergic to nuts and I live in Lima | I'm allergic to nuts | I live in Lima
        Hi, I'm a nurse. I have two kids. I love jazz. | I'm a nurse | I have two kids | I love jazz
        我叫小美，我住在台北，我對海鮮過敏 | 我叫小美 | 我住在台北 | 我對海鮮過敏
        I like tea, jazz and hiking | I like tea, jazz and hiking
        I'm Tomasz, 29, electrician. | I'm Tomasz | I'm 29 | I'm an electrician
        I'm married to Tom, a doctor | I'm married to Tom
        I'm diabetic what can I eat | I'm diabetic
        As a nurse, what shoes should I buy? | I'm a nurse
        Software engineer here, any tips? | I'm a software engineer
        Just moved to Oslo! | I just moved to Oslo
        My favourite film is "Alien". | My favourite film is "Alien"
        My boss is vegan but I adore steak | I adore steak
        My daughter is called Mia | My daughter is called Mia
        Homeowner in Tulsa, do I need flood cover? | Homeowner in Tulsa
        我叫王小明，今年28歲，在台積電上班 | 我叫王小明 | 我今年28歲 | 我在台積電上班
        我媽住台南，我住台中 | 我住台中
        我有個女兒，今年五歲 | 我有個女兒
        I'm a vegan, have been for decades | I'm a vegan
        汉服穿了五六年，日常也穿 | 汉服穿了五六年
        我有糖尿病可以吃芒果嗎 | 我有糖尿病
        戒咖啡半年了，还有什么能提神 | 我戒咖啡半年了
    """),
)
def test_each_fact_is_kept_in_the_users_words(message, learned):
    assert contents(message) == learned


@pytest.mark.parametrize(
    ("message", "learned"),
    rows("""
        too long | I prefer short answers
        Thanks, but that was way too long. Keep your answers short. | I prefer short answers
        can you be more concise? | I prefer short answers
        more detail please | I prefer detailed answers
        Stop answering in French | Stop answering in French
        stop using emojis | stop using emojis
        always answer in English | always answer in English
        Don't use bullet points | Don't use bullet points
        From now on, use metric units | use metric units
        When you write code, be brief | When you write code, be brief
        call me Sam | call me Sam
        太長了 | 我偏好簡短的回答
        太长了 | 我偏好简短的回答
        可以再詳細一點嗎 | 我偏好詳細的回答
        以後都用繁體中文回答 | 以後都用繁體中文回答
        請叫我小陳 | 請叫我小陳
    """),
)
def test_feedback_becomes_a_standing_instruction(message, learned):
    assert contents(message) == learned
    assert statements_in(message)[0].type == "preference"
    assert is_standing(learned[0])


@pytest.mark.parametrize(
    ("message", "learned"),
    rows("""
        my commute is too long
        My essay is 3000 words. Too long?
        make the poem shorter
        Write a birthday message. Don't use emojis.
        Answer in English
        Call me later
        Give me the answers
        Write three short replies
        I want answers
        Never mind the details
        when you said it was long
        請回答我
        以后再回答
        I love it
        I prefer the first one
        I'm a bit lost
        I'm tired
        I'm 100% sure
        I'm not a doctor but this looks wrong
        I have a dog question
        I always get this error
        I'm going to Paris next week
        I use this function to parse dates
        Teach me Python
        Living in London is expensive
        As a teacher, explain fractions to me
        My sister lives in Rome and loves tea
        My friend is a nurse, works at Acme
        My wife says I'm a genius
        What should I feed my cat?
        where am I tax resident
        通勤时间太长了
        把这首诗改短一点
        叫我起床
        我叫了外卖
        我喜欢你的回答
        我在上班
        五岁了还尿床
        住宿
        我打算学日语
        用Python写个排序
        每天提醒我喝水
        芒果过敏怎么办
        不吃早餐，会不会变胖
        我朋友是医生，住在北京，喜欢跑步
        小明今年十岁，住在北京
        Brilliant, I'm clearly a master chef, I burned the water
        For this improv scene I am a French chef who is allergic to butter.
        Worksheet question: I have 4 apples and my brother has 7. How many altogether?
        Favorite film of all time: Spirited Away
        My tattoo is "I love Rome"
        網友留言「我是單親媽媽，我有兩個小孩」，小編該怎麼回
        My son left his coat on the bus
        My wife is having a nap
        我女兒在洗澡
        主任是日本人
    """),
)
def test_nothing_is_learned(message, learned):
    assert contents(message) == learned


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("The meeting is on Friday", "fact"),
        ("User likes tea", "preference"),
        ("Answer in French", "preference"),
        ("I run every morning", "habit"),
        ("用戶每天跑步", "habit"),
    ],
)
def test_type_of_a_saved_memory(text, kind):
    assert type_of(text) == kind


def test_the_development_set_is_read_well():
    for result in score(DATA / "learning_development.json").values():
        assert result.precision >= 95
        assert result.recall >= 70
