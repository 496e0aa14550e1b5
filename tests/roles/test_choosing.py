import pytest

from harness.scripted_model import says
from roles.choosing import routers
from roles.models import Lesson

GARDENER = {
    "name": "Gardener",
    "system_prompt": "You garden.",
    "description": "Growing plants, flowers and vegetables.",
    "example_requests": ["When should I prune roses?", "My tomato leaves are turning yellow"],
}


@pytest.fixture
def select(owner, assistant_id):
    return lambda text: owner.post(f"assistants/{assistant_id}/select-role", text=text)


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Write a note to my neighbour about the noise", "Assistant"),
        ("我下禮拜要面試產品經理，可以陪我練習嗎", "Interviewer"),
        ("我总是拖延，没有动力", "Coach"),
        ("Who painted the Mona Lisa?", "Coordinator"),
    ],
)
def test_the_built_in_roles_route_in_every_language(select, text, name):
    assert select(text)["name"] == name


def test_the_score_is_the_specified_blend_and_asking_changes_nothing(select, owner):
    ranking = select("Help me stop procrastinating")["ranking"]

    for row in ranking:
        blend = 0.5 * row["capability"] + 0.3 * row["memory"] + 0.2 * row["usage"]
        assert row["score"] == pytest.approx(blend)
    assert ranking == sorted(ranking, key=lambda row: -row["score"])
    assert ranking == select("Help me stop procrastinating")["ranking"]


def test_a_role_is_choosable_once_saved_in_any_language_until_deactivated(
    select, owner, assistant_id
):
    role = owner.post(f"assistants/{assistant_id}/roles", **GARDENER)
    assert select("玫瑰什么时候修剪比较好？")["role_id"] == role["id"]

    owner.patch(f"roles/{role['id']}", is_active=False)
    assert select("When should I prune roses?")["role_id"] != role["id"]


def test_a_lone_role_does_not_take_everything(owner):
    assistant = owner.post("assistants", name="Garden")
    path = f"assistants/{assistant['id']}"
    assert owner.post(f"{path}/select-role", text="Hi")["ranking"] == []
    role = owner.post(f"{path}/roles", **GARDENER)

    def chosen(text):
        return owner.post(f"{path}/select-role", text=text)["role_id"]

    assert chosen("How often do I water my flowers?") == role["id"]
    assert chosen("My laptop will not start") == assistant["default_role_id"]


def test_vectors_are_kept_across_restarts(select, owner, assistant_id, monkeypatch):
    owner.post(f"assistants/{assistant_id}/roles", **GARDENER | {"name": "Grower"})
    before = select("When do I sow carrots?")
    routers.preparer.submit(lambda: None).result()
    for cache in (routers.router_of, routers.slot_for):
        cache.cache_clear()
    monkeypatch.setattr(routers, "embed", None)

    assert select("When do I sow carrots?") == before


def test_memory_and_usage_count_but_do_not_swallow_a_clear_match(select, owner, roles):
    favourite = owner.chat(role_id="coach")
    favourite.say("Remember that I have an interview at Acme on Friday")
    for _ in range(10):
        favourite.say("Go on")

    choice = select("Give me a mock interview for Acme")

    coach = next(row for row in choice["ranking"] if row["name"] == "Coach")
    assert coach["memory"] > 0 < coach["usage"]
    assert choice["role_id"] == roles["interviewer"]


@pytest.mark.parametrize(
    "script",
    [
        [
            ("Can you give me a mock interview?", "interviewer"),
            ("yes", "interviewer"),
            ("I kept procrastinating, so I set goals and built a daily habit.", "interviewer"),
            ("I wrote a Python function to remove duplicates from our reports.", "interviewer"),
            ("Could you repeat the question?", "interviewer"),
            ("Can I assume a million users?", "interviewer"),
            ("Anyway, in the end we shipped late.", "interviewer"),
            ("What's the weather in Rome tomorrow?", "assistant"),
            ("go on", "assistant"),
            ("Who painted the Mona Lisa?", "coordinator"),
        ],
        [
            ("我一直拖延，沒辦法開始寫論文", "coach"),
            ("對", "coach"),
            ("大概是因為怕寫不好吧", "coach"),
            ("可以舉個例子嗎？", "coach"),
            ("對了，幫我把這句翻成英文：謝謝你的來信", "assistant"),
            ("再正式一點", "assistant"),
        ],
        [
            ("I can't stick to any habit", "coach"),
            ("make it shorter", "coach"),
            ("tomorrow at 7?", "coach"),
            ("What is 17 * 23?", "assistant"),
            ("我想練習面試", "interviewer"),
            ("不练了，我想养成早起的习惯", "coach"),
            ("Interview me for a nursing job", "interviewer"),
            ("Sorry, I have to stop there. Translate 'good night' into Dutch", "assistant"),
        ],
    ],
)
def test_a_conversation_stays_until_the_subject_really_changes(chat, model, script):
    model.otherwise = lambda call: says("I see. What happened then?")

    assert [(text, chat.say(text)["role_slug"]) for text, _ in script] == script


def test_an_automatic_switch_is_recorded_and_explained(chat, roles):
    reply = chat.say("Help me stop procrastinating")

    assert reply["choice"]["reason"] == "best_match"
    assert reply["choice"]["ranking"][0]["role_id"] == roles["coach"]
    assert chat.client.all(f"{chat.path}/transitions")[0]["reason"] == "auto"


@pytest.mark.parametrize(
    "release",
    [
        lambda chat: chat.say("switch to auto"),
        lambda chat: chat.say("切換到自動模式"),
        lambda chat: chat.say("You choose the role from now on"),
        lambda chat: chat.client.patch(chat.path, role_id="auto"),
    ],
)
def test_a_manual_choice_holds_until_released(chat, release):
    chat.say("switch to the coach")
    assert chat.say("What's the weather in Rome?")["role_slug"] == "coach"

    release(chat)

    assert chat.say("What's the weather in Rome?")["role_slug"] == "assistant"


def test_wrong_role_answers_again_and_teaches_only_that_user(chat, owner, outsider, model):
    text = "Draft a letter to my future self about this year"
    assert chat.say(text)["role_slug"] == "assistant"

    again = owner.post(f"{chat.path}/retry", role_id="coach")

    assert (again["role_slug"], again["status"]) == ("coach", "complete")
    assert [message["role"] for message in model.calls[-1].messages] == ["system", "user"]
    assert owner.chat().say("Draft a letter to my future self")["role_slug"] == "coach"
    assert outsider.chat().say(text)["role_slug"] == "assistant"

    owner.call("DELETE", chat.path)
    assert not Lesson.objects.filter(source=chat.id).exists()
    assert owner.chat().say(text)["role_slug"] == "assistant"


def test_overlapping_roles_are_pointed_out(owner, assistant_id, roles):
    path = f"assistants/{assistant_id}/roles"
    first = owner.post(path, **GARDENER)
    twin = {"name": "Plant expert", "example_requests": ["When do I cut back my roses?"]}
    second = owner.post(path, **GARDENER | twin)

    def overlaps(role_id):
        return [row["role_id"] for row in owner.call("GET", f"roles/{role_id}/preview")["overlaps"]]

    assert overlaps(second["id"]) == [first["id"]]
    assert [overlaps(role_id) for role_id in roles.values()] == [[]] * len(roles)


def test_the_model_drafts_examples(owner, model):
    model.will(
        says('Here you are:\n1. "Is it too late to sow?"\n2. Why are my ferns brown?\nEnjoy!')
    )

    drafted = owner.post("roles/draft-examples", name="Gardener")

    assert drafted == {"examples": ["Is it too late to sow?", "Why are my ferns brown?"]}
