import pytest
from hypothesis import given
from hypothesis import strategies as st

from inference.text import fold_name
from roles.builtin.definitions import FIRST_ASSISTANT
from roles.commands.intents import ListRoles, Switch, UnknownRole, WhichRole
from roles.commands.parsing import parse
from roles.models import Role

CUSTOM = {"chef": "The Chef", "qa": "Q&A and Tests", "career": "Career Coach", "law": "法律顧問"}
ROLES = [
    Role(id=fields["slug"], folded_name=fold_name(fields["name"]), **fields)
    for fields in [
        *({**role, "is_builtin": True} for role in FIRST_ASSISTANT),
        *({"slug": slug, "name": name} for slug, name in CUSTOM.items()),
    ]
]


def cases(text):
    return [case.strip() for line in text.strip().splitlines() for case in line.split("|")]


SWITCHES = {
    "coach": """
        switch to the coach | SWITCH TO COACH! | Could you switch to the coach, please?
        ok thanks, now switch over to coach mode | I'd like to talk to the coach | be my coach
        Can I speak with the coach? | coaching mode please | Coach, please | change role to coach
        I want you to act as a coach | let the coach take over | go back to the coach
        Don't switch to the interviewer, switch to the coach | switch to "Coach"
        换成教练模式 | 請切換到教練 | 可以幫我換成教練嗎？ | 我想跟教練聊聊 | 請你當我的教練
        讓教練來 | 教練模式 | 把角色切換為教練 | 切換到 coach | 从助理切换到教练吧
    """,
    "interviewer": """
        切換到面試官 | 进入面试模式 | 現在你是面試官 | 扮演面试官 | you are now the interviewer
        switch from the coach to the interviewer
        Switch to the coach. No, switch to the interviewer
    """,
    "assistant": "切回助手 | back to the assistant | use the assistant role",
    "coordinator": "switch back to the default role | 回到協調者",
    "chef": "switch to the chef | switch to The Chef",
    "qa": "switch to Q&A and Tests",
    "career": "switch to the career coach",
    "law": "切换到法律顾问 | 換成「法律顧問」",
}
MENTIONS = """
    my coach says I should rest | don't switch to the coach | Please do not switch to the coach
    How do I switch to the coach? | Should I switch to the coach? | I want to be a coach
    I need to talk to my coach | I switched to a new coach | switch to the coach when I say so
    If I get stuck, switch to the coach | Translate: switch to the coach | coach
    She said, "Thanks. Switch to the coach." | Switch to the coach? No, don't.
    I want to switch to an assistant role | The interviewer asked about my last role
    switch to French | switch to dark mode | Switch to the next topic | change it to a table
    I want to switch to Python | what roles are there in a scrum team? | What is a role?
    What role does insulin play? | What's my role? | use the assistant API to upload a file
    我的教練說要多休息 | 不要切換到教練 | 别换成面试官 | 我想當教練 | 怎麼切換到教練？
    切換到教練了嗎 | 如果我答錯，切換到教練 | 当教练，最重要的是什么？ | 換成英文 | 切换到下一个话题
    這部電影有哪些角色？ | 面試官問我為什麼離職 | 「切換到教練」是什麼意思 | 教练模式是什么
"""


@pytest.mark.parametrize(
    ("text", "slug"), [(text, slug) for slug, texts in SWITCHES.items() for text in cases(texts)]
)
def test_a_request_switches(text, slug):
    assert parse(text, ROLES) == Switch(Role(id=slug))


@pytest.mark.parametrize("text", cases(MENTIONS))
def test_a_mention_is_ordinary_chat(text):
    assert parse(text, ROLES) is None


@pytest.mark.parametrize(
    "text",
    cases(
        "Switch to the coach. How do I sleep better? | 切換到教練，幫我排計畫 | 换成教练帮我减肥"
    ),
)
def test_a_switch_can_come_with_a_request(text):
    assert parse(text, ROLES) == Switch(Role(id="coach"), asks_more=True)


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("switch to the astronaut", "astronaut"),
        ("Switch to the Zorblax role please", "Zorblax"),
        ("switch to coahc", "coahc"),
        ("switch to financial planner", "financial planner"),
        ("切換到醫生", "醫生"),
        ("换成海盗模式", "海盗"),
    ],
)
def test_an_unknown_role_is_named(text, name):
    assert parse(text, ROLES) == UnknownRole(name)


@pytest.mark.parametrize(
    "text",
    cases("""
        which role is this? | What role are you in right now | who am I talking to? | current role
        現在是什麼角色？ | 你目前扮演哪个角色 | 我在跟誰說話？ | 当前角色
    """),
)
def test_asking_which_role(text):
    assert parse(text, ROLES) == WhichRole()


@pytest.mark.parametrize(
    "text",
    cases("""
        what roles are there? | List all roles please | Which roles can you play? | available roles
        who else can I talk to? | 有哪些角色？ | 你能扮演什么角色 | 列出所有角色 | 角色列表
    """),
)
def test_asking_for_the_list(text):
    assert parse(text, ROLES) == ListRoles()


@given(st.sampled_from(["don't ", "never ", "I didn't ", "不要", "別"]), st.data())
def test_no_request_survives_its_negation(negation, data):
    requests = [text for texts in SWITCHES.values() for text in cases(texts)]
    text = data.draw(st.sampled_from([text for text in requests if not set(text) & set(",.")]))

    assert not isinstance(parse(negation + text, ROLES), Switch)
