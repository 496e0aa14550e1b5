import pytest

from memory.reading.claims import (
    Comparison,
    Relation,
    compare,
    is_standing,
    particulars_of,
    subjects_of,
)


def pairs(table):
    """Each line is "new | old"."""
    return [tuple(line.strip().split(" | ")) for line in table.strip().splitlines()]


SUPERSEDING = pairs("""
    Stop answering in French | Always answer in French
    Please stop replying in French | Always answer in French
    Stop speaking French to me | Always answer in French
    不要再用法文回答 | 以後都用法文回答
    I moved to Oslo | I live in Lima
    I've just moved to Oslo. | I'm based in Lima
    I moved from Lima to Oslo last month | I live in Lima
    I live in Oslo now | I live in Lima, Peru
    I moved to Norway | I live in Lima
    I moved to York | I live in New York
    我搬到高雄了 | I live in Lima
    I moved to Oslo | 我住在台北
    我上個月搬到台中 | 我住在台北
    我现在住在深圳 | 我住北京
    I no longer live in Lima | I live in Lima
    我不住在台北了 | 我住在台北
    User lives in Oslo | The user lives in Lima
    用戶住在台中 | 我住在台北
    Lives in Oslo | I live in Lima
    My name is Sam | My name is Alex
    I'm Sam | User's name is Alex
    我叫小華 | 我的名字是小明
    I'm 35 | I am 34 years old
    I just turned 35 | 我今年34歲
    I work at Globex now | I work for Acme
    I left Acme | I work at Acme
    我在騰訊上班 | 我在阿里工作
    I'm a teacher | I work as a nurse
    我转行做了产品经理 | 我是一名老师
    My favourite colour is green | My favorite color is blue
    我最喜歡的顏色是綠色 | My favourite colour is blue
    My phone number is 555 0101 | My phone number is 555 0199
    My manager is Priya | My manager is Tom
    My wife's birthday is 3 May | My wife's birthday is 4 May
    My car is blue | My car is red
    the meeting is on Friday | The meeting is on Monday
    The meeting has moved to Friday | The meeting is on Monday
    The deadline is March 5 | The deadline is 2 April
    會議改到週五 | 會議在週一
    I don't like tea any more | I like tea
    I hate tea | I love tea
    I like tea | I can't stand tea
    我不喜歡喝茶了 | 我喜欢茶
    I'm not allergic to nuts | I'm allergic to nuts
    我對花生不過敏 | 我對花生過敏
    The user is not vegan | I'm vegan
    I'm not allergic to nuts | allergic to nuts
    I have three kids | I have two kids
    我有三個小孩 | 我有兩個小孩
    I quit smoking | I smoke
    Meeting is on Friday | Meeting is on Monday
    I moved to Oslo for work | I live in Lima
    I'm divorced | I'm married
    I don't have a dog anymore | I have a dog
    我沒有車 | 我有車
    The office doesn't open on Sundays | The office opens on Sundays
    伺服器不需要重啟 | 伺服器需要重啟
    I prefer detailed answers | I prefer short answers
    more detail | short answers
    我偏好詳細的回答 | Keep your answers brief
    Always answer in French | always answer in English
    Use emojis | stop using emojis
    Use imperial units | From now on use metric units
    Call me Sam | call me Alex
""")
REPEATING = pairs("""
    i live in lima. | I live in Lima
    I'm based in Lima | I live in Lima
    I moved to Oslo | I live in Oslo
    User lives in Lima | I live in Lima
    The user is vegan | I'm a vegan
    User likes tea | I really love tea
    User has a dog | I have a dog
    我住在台北 | 我住台北
    我住在臺北 | 我住在台北
    我对花生过敏 | 我對花生過敏
    用戶住在台北 | 我住在台北
    I am 34 years old | I'm 34
    我三十四歲 | I'm thirty-four
    I have a nut allergy | I'm allergic to nuts
    I dislike tea | I don't like tea
    I have a dog called Biscuit | My dog's name is Biscuit
    I like tea | I like tea and jazz
    I work at Acme | I live in Lima and work at Acme
    I prefer short answers | 我偏好簡短的回答
    Keep your answers short | I prefer concise replies
    Always answer in English | 以後都用英文回答
    Don't use emojis in answers | stop using emojis
    The key is under the mat! | the key is under the mat
""")
SEPARATE = pairs("""
    My coach is flying to Lima on 3 May | My coach is flying to Lima on 9 June
    I like tea | I like jazz
    I like green tea | I like tea
    I don't like coffee | I like tea
    I like tea and jazz | I like tea
    allergic to nuts | allergic to shellfish
    I'm allergic to nuts | I'm allergic to shellfish
    I'm severely allergic to nuts | I'm mildly allergic to nuts
    我對花生過敏 | 我對蝦過敏
    my sister lives in Rome | I live in Lima
    我姐住在台中 | 我住在台北
    I have a dog | I have a cat
    My dog is called Rex | My dog is called Biscuit
    My friend Ana is 30 | My friend Bo is 31
    My friend is called Ana | My friend is called Bo
    My daughter is 5 | My daughter is 8
    I used to live in Lima | I live in Oslo
    I lived in Lima | I live in Lima
    我以前住在台北 | 我住在台中
    I moved to Lima in 2010 | I live in Oslo
    I might move to Oslo | I live in Lima
    If I get the job, I live in Oslo | I live in Lima
    I moved to marketing | I live in Lima
    I have two dogs | I have three cats
    I live in Peru | I live in Lima
    I live in Lima, Peru | I live in Lima
    I live in a flat | I live in Lima
    I live in Oslo in summer | I live in Lima
    I don't live in Oslo | I live in Lima
    I'm from Lima | I live in Oslo
    I'm a father | I'm a nurse
    I'm a school nurse | I'm a nurse
    I'm a student | I'm a nurse
    I work from home | I work at Acme
    I work at weekends | I work at Acme
    我在台北工作 | 我在台積電上班
    我叫外賣 | 我叫小明
    My car is a Toyota | My car is red
    My job is stressful | I'm a nurse
    My birthday is important to me | My birthday is 3 May
    My favourite food is pho | My favourite colour is blue
    My wife's birthday is 3 May | My birthday is 4 May
    The party is on Friday | The meeting is on Monday
    The meeting is at 3pm | The meeting is on Monday
    I swim on Fridays | I swim on Mondays
    Ana owes Bo 5 euros | Bo owes Ana 5 euros
    Order 12 has shipped | Order 13 has shipped
    I like C | I like C++
    I take vitamin A daily | I take vitamin daily
    Tea is not bad, coffee is bad | Tea is bad, coffee is not bad
    I prefer short answers about code | I prefer detailed answers
    I prefer short answers | Don't use emojis in answers
    I prefer short walks | I prefer long walks
""")


@pytest.mark.parametrize(("new", "old"), SUPERSEDING)
def test_a_change_supersedes(new, old):
    assert compare(new, old) == Comparison(Relation.SUPERSEDES, [])
    assert set(subjects_of(new)) & set(subjects_of(old))


@pytest.mark.parametrize(("new", "old"), REPEATING)
def test_a_repetition_is_the_same(new, old):
    assert compare(new, old).relation is Relation.SAME
    assert set(subjects_of(new)) & set(subjects_of(old))


@pytest.mark.parametrize(("new", "old"), SEPARATE)
def test_similar_is_not_the_same(new, old):
    assert compare(new, old).relation is Relation.SEPARATE
    assert compare(old, new).relation is not Relation.SUPERSEDES


def test_a_second_job_does_not_replace_the_first():
    assert compare("I'm also a writer", "I'm a nurse").relation is Relation.SEPARATE


@pytest.mark.parametrize(
    ("new", "old", "surviving"),
    [
        ("I moved to Oslo", "I live in Lima and work at Acme", ["I work at Acme"]),
        ("I moved to Oslo", "I live in Lima. My dog is old.", ["My dog is old"]),
        ("I moved to Oslo", "I live in Lima and Ana owes me money", None),
        ("I moved to Oslo", "User lives in Lima and likes tea", ["User likes tea"]),
        ("I work at Globex", "I'm a nurse at Acme", ["I'm a nurse"]),
        ("I'm a teacher now", "I'm a nurse in Leeds", ["I work in Leeds"]),
        ("I'm 35", "I'm Sam, 34, a nurse", ["I'm Sam", "I'm a nurse"]),
        ("I don't like tea", "I like tea, jazz and golf", ["I like jazz", "I like golf"]),
        ("我搬到台中了", "我住在台北，對花生過敏", ["我對花生過敏"]),
        ("I moved to Oslo and I like tea", "I live in Lima and I like tea", []),
    ],
)
def test_the_rest_of_an_old_memory_survives(new, old, surviving):
    relation = Relation.SEPARATE if surviving is None else Relation.SUPERSEDES
    assert compare(new, old) == Comparison(relation, surviving or [])


def test_a_long_note_is_compared_as_a_whole():
    note = "The spare key is with the neighbour, who is away in August. " * 30
    assert compare(note.upper(), note).relation is Relation.SAME
    assert compare(f"{note} It is red.", note).relation is Relation.SEPARATE
    assert compare(f"{note} It is not red.", f"{note} It is red.").relation is Relation.SUPERSEDES


def test_keys_are_selective():
    assert not set(subjects_of("I like tea")) & set(subjects_of("I like jazz"))


@pytest.mark.parametrize(
    ("text", "particulars"),
    pairs("""
        I live in Lima | Lima
        The user works at Acme. | Acme
        my dog is called Biscuit | Biscuit
        我對花生過敏 | 花生
        我的貓叫團子 | 團子
        The meeting is on Friday | Friday
        Call me Sam | Sam
        Backups run nightly | Backups run nightly
    """),
)
def test_particulars(text, particulars):
    assert particulars_of(text) == particulars


@pytest.mark.parametrize(
    "text",
    [
        "I prefer short answers",
        "User prefers concise replies",
        "Always answer in English",
        "Reply in Spanish",
        "Keep your replies under 100 words",
        "I prefer bullet points over paragraphs",
        "always include type hints",
        "No emojis",
        "Use metric units",
        "Call me Sam",
        "The user wants to be called Sam",
        "Be brief",
        "我偏好簡短的回答",
        "以后都用英文回答",
        "不要用表情符號",
        "叫我阿哲就好",
    ],
)
def test_instructions_about_answers_are_standing(text):
    assert is_standing(text)


@pytest.mark.parametrize(
    "text",
    [
        "I live in Lima",
        "I like long walks",
        "I speak English",
        "I like answering quiz questions",
        "The answer is 42",
        "Reply to Ana by Friday",
        "explain xG to me",
        "Explain inflation in simple terms",
        "Use the long ladder for the roof",
        "Call me when the build ends",
        "我喜歡短髮",
        "我是英文老師",
        "明天要回覆客戶",
        "我住在离公司十公里的地方",
    ],
)
def test_other_memories_are_not_standing(text):
    assert not is_standing(text)
