import pytest


@pytest.mark.parametrize("text", ["@coach what is 2+2?", "@教練我該怎麼辦", "Any view, @Coach?"])
def test_a_mention_holds_for_one_message(owner, chat, text):
    chat.say("/role interviewer")

    assert chat.say(text)["role_slug"] == "coach"
    assert chat.say("Go on")["role_slug"] == "interviewer"
    assert len(owner.all(f"{chat.path}/transitions")) == 1


@pytest.mark.parametrize(
    "text", ["Mail ann@coach.com", "What is `@coach`?", "/usr/bin is full", "/etc is what?"]
)
def test_what_only_looks_like_a_shortcut_is_a_message(owner, model, text):
    chat = owner.chat(role_id="assistant")

    assert chat.say(text)["role_slug"] == "assistant"
    assert model.calls


def test_slash_commands_need_no_model(owner, chat, model):
    owner.outcome(owner.upload("candidates/import", b"name,skills\nAna,Python\nBo,Java\n"))
    expected = {
        "/remember my locker is number 41": "I'll remember",
        "/memories": "locker",
        "/forget my locker": "orgot",
        "/remember my cat is Mochi": "I'll remember",
        "/forget Mochi": "Mochi",
        "/rol coach": "/remember",
        "/role": "These roles are available",
        "/role 教练": "coach",
        "/role wizard": "no role called",
        "/auto": "best role",
        "/search Python": "Ana",
        "/guide": "Pour-over coffee",
        "/guide coffee": "Step 1 of",
        "/roundtable moving abroad": "model calls",
        "/roundtable": "What about?",
        "/hlep": "/remember",
    }

    replies = {text: chat.say(text)["content"] for text in expected}

    assert {text: reply for text, reply in replies.items() if expected[text] not in reply} == {}
    assert model.calls == []
