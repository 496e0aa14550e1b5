import pytest

from memory.reading.voice import begins_role_play, ends_role_play, own_words

PASTED = "I am a pilot and I live in Rome. " * 200


@pytest.mark.parametrize(
    ("message", "expected"),
    [
        ("Hi! I live in Lima and work at Acme. Any tips?", ["I live in Lima and work at Acme"]),
        ("Spiders have scared my whole family for years", None),
        ("Cold water doesn't agree with me", None),
        ("I spent my twenties on fishing boats", None),
        ("What should I cook, given I'm vegan?", ["I'm vegan"]),
        ("I'm a nurse. Proofread this: I am a pilot.", ["I'm a nurse"]),
        (f"I'm a nurse. Summarise this:\n{PASTED}", ["I'm a nurse"]),
        ("About me: I keep bees", ["I keep bees"]),
        ("我住在台北，對花生過敏，晚餐吃什麼？", ["我住在台北，對花生過敏"]),
    ],
    ids=lambda value: str(value)[:40],
)
def test_own_words(message, expected):
    assert own_words(message) == (expected or [message])


@pytest.mark.parametrize(
    "message",
    [
        "Do I live in Lima?",
        "If I lived in Oslo, I'd ski",
        "Suppose I'm a landlord. I own three flats.",
        'She said "I live in Rome"',
        "She told me, I live in Rome",
        "'I live in Rome' is the first line",
        "> I live in Rome\nIs that spam?",
        "Translate to French: I live in Rome",
        "I live in Rome. Translate that into French",
        "Fix this sentence. I is a pilot.",
        "Hi Ana,\nI am a pilot.\nBest regards,\nBo",
        "Ana: I am a pilot\nBo: I am a cook",
        "Let's role-play. I'm a pirate.",
        "Write a story where I'm a pirate and I live on a ship",
        "I'm a millionaire. Just kidding",
        "假如我是醫生，我住在台北",
        "他说，我是医生",
        "我住在台北 英文怎麼說",
        "幫我翻譯：我是律師",
        PASTED,
    ],
    ids=lambda value: value[:40],
)
def test_words_that_are_not_the_users_own(message):
    assert own_words(message) == []


@pytest.mark.parametrize(
    "message",
    [
        "let's role-play",
        "Can we do a roleplay?",
        "Roleplay as my landlord",
        "Pretend I'm a pirate",
        "OK, let's pretend we're on Mars",
        "You be the customer and I'll be the waiter",
        "I'll play a wizard, you play the dragon",
        "我們來玩角色扮演",
        "假装我是国王",
        "你當店員，我當客人",
    ],
)
def test_role_play_begins(message):
    assert begins_role_play(message)
    assert not ends_role_play(message)


@pytest.mark.parametrize(
    "message",
    [
        "Let's do a mock interview",
        "Pretend you're the interviewer",
        "我們來模擬面試，你當面試官，我當應徵者",
        "What is role-play therapy?",
        "I like role-playing games",
        "Can you recommend a role-playing game?",
        "I don't want to role-play",
        "I pretend to be fine",
        'What does "let\'s role-play" mean?',
        "我喜歡角色扮演遊戲",
        "推薦好玩的角色扮演遊戲",
    ],
)
def test_role_play_does_not_begin(message):
    assert not begins_role_play(message)


@pytest.mark.parametrize(
    "message",
    [
        "Let's stop the role-play",
        "stop pretending",
        "OK, back to reality",
        "結束角色扮演",
        "不玩了",
    ],
)
def test_role_play_ends(message):
    assert ends_role_play(message)
    assert not begins_role_play(message)


@pytest.mark.parametrize("message", ["Don't stop the role-play", "Never break character"])
def test_role_play_goes_on(message):
    assert not ends_role_play(message)
