import pytest

from memory.commands.remembering import parse


@pytest.mark.parametrize(
    ("text", "content"),
    [
        ("Remember that my dog is called Biscuit.", "my dog is called Biscuit"),
        ("please remember: I live at No. 5, St. Mary's Road", "I live at No. 5, St. Mary's Road"),
        ("Can you remember that I'm vegan?", "I'm vegan"),
        ("Remember I work nights. I sleep till 2. Thanks!", "I work nights. I sleep till 2"),
        ("Don't forget that the demo is on 3 May", "the demo is on 3 May"),
        ("Remember that when I say Kit I mean my son", "when I say Kit I mean my son"),
        ("Remember that it rains on my birthday", "it rains on my birthday"),
        ("Remember to use metric units", "to use metric units"),
        ("My gate code is 4417, remember that.", "My gate code is 4417"),
        ("Hi! Keep in mind that I use Node.js", "I use Node.js"),
        ("記住我對花生過敏", "我對花生過敏"),
        ("請記住：我住在台中。", "我住在台中"),
        ("帮我记一下，我的车牌是京A12345", "我的车牌是京A12345"),
        ("記住不要用簡體字", "不要用簡體字"),
        ("可以記住我不吃牛肉嗎？", "我不吃牛肉"),
        ("我下週三要看牙醫，幫我記住", "我下週三要看牙醫"),
    ],
)
def test_what_is_stored_is_what_was_said(text, content):
    assert (parse(text).content, parse(text).asks_more) == (content, False)


@pytest.mark.parametrize(
    ("text", "content"),
    [
        ("Remember that I'm vegan. What should I cook?", "I'm vegan"),
        ("Suggest a dinner. Remember I'm vegan.", "I'm vegan"),
        ("Remember that I like jazz. Write me a poem.", "I like jazz"),
        ("Remember that I'm in Oslo, and suggest a weekend trip", "I'm in Oslo"),
        ("请记住我住在上海，帮我推荐一家餐厅", "我住在上海"),
    ],
)
def test_a_request_after_the_fact_is_still_answered(text, content):
    assert (parse(text).content, parse(text).asks_more) == (content, True)


@pytest.mark.parametrize(
    "text",
    [
        "Remember when we talked about Rome?",
        "Remember that time I fell off my bike?",
        "Do you remember that I'm vegan?",
        "Can you remember what my dog is called?",
        "Can you remember my dog's name?",
        "I remember that summer well",
        "I can't remember that word",
        "Don't remember that I said that",
        "Remember that",
        "Remember me?",
        "How can I remember that formula?",
        'He told me, "remember that you are mortal"',
        "你還記得我的名字嗎？",
        "記得我住哪裡嗎",
        "我記得他很高",
        "记住单词的最好方法是什么",
        "Write to Bob. Don't forget to mention the deadline.",
        "帮我写一封信，记得要有礼貌",
        "Don't forget to add error handling",
        "Don't forget the semicolons",
        "別忘了加上註解",
        "記住了",
        "记住了，谢谢",
        "記得小時候常去外婆家",
    ],
)
def test_talk_of_remembering_stores_nothing(text):
    assert parse(text) is None
