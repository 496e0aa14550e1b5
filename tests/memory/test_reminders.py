import pytest

from memory.recall.subject import has_subject

HOME, ALLERGY, DIET = "I live in Lima", "我對海鮮過敏", "I'm vegan"
BLOOD, PHONE = "我的血型是O型", "My phone number is 555-0142"
OTHERS = ["I like jazz", "I work night shifts", "I run on Sundays", "I speak Spanish"]


def test_a_prompt_gets_the_memories_that_it_needs_and_no_others(owner):
    for content in (HOME, ALLERGY, DIET, BLOOD, PHONE, *OTHERS):
        owner.post("memories", content=content)
    wanted = {
        "Give me a pad thai recipe": {ALLERGY, DIET},
        "推薦一家餐廳": {ALLERGY, DIET, HOME},
        "What's the weather like here?": {HOME},
        "Find a dentist near me": {HOME},
        "我住在哪裡？": {HOME},
        "What's my blood type?": {BLOOD},
        "What is a prime number?": set(),
        "Explain how a CPU works": set(),
        "今天星期幾": set(),
    }

    used = {text: owner.chat().say(text)["memories"] for text in wanted}

    assert {text: {each["content"] for each in used[text]} for text in used} == wanted


def test_a_follow_up_recalls_nothing_from_other_chats(owner, prompt_for):
    turns = {"user": "Can you give me an example?", "assistant": "A classic example is the tides."}
    messages = [{"sender": sender, "content": content} for sender, content in turns.items()]
    owner.outcome(owner.post("conversations/import", conversations=[{"messages": messages}]))

    assert "tides" not in prompt_for(turns["user"])


@pytest.mark.parametrize(
    "text", ["Thanks, that helps", "Make it shorter", "可以舉個例子嗎？", "👍"]
)
def test_steering_has_no_subject(text):
    assert not has_subject(text)


@pytest.mark.parametrize("text", ["An example of irony", "Where am I from?", "我多高", "寫小說"])
def test_one_word_or_the_user_is_a_subject(text):
    assert has_subject(text)
