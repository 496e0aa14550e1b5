import pytest

from harness.scripted_model import says

LIST = (
    "Repot a fern\n1. Water the fern\n2. Tip it out of the old pot\n3. Fill the new pot with soil"
)


@pytest.fixture
def brewing(chat):
    chat.say("Guide me through pour-over coffee")
    return chat


def step_of(owner):
    return owner.all("state/sessions")[0]["step"]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Walk me through fixing a flat tire on my bike", "Mending a bicycle puncture"),
        ("帶我做手沖咖啡", "手沖咖啡"),
        ("一步一步教我补自行车胎", "自行车补胎"),
    ],
)
def test_asking_for_a_task_starts_its_guide(owner, chat, model, text, name):
    reply = chat.say(text)

    assert reply["role_slug"] == "guide"
    assert [(each["name"], each["step"]) for each in owner.all("state/sessions")] == [(name, 1)]
    assert model.calls == []


def test_moves_reports_and_questions_stay_with_the_task(owner, brewing, model):
    model.will(says("A clean cloth will do."))
    expected = {
        "done": "Step 2 of",
        "go back": "Step 1 of",
        "I've rinsed the paper filter. What's next?": "Step 4 of",
        "What can I use instead of a filter?": "A clean cloth will do.",
        "tipping the grounds into the filter now": "Step 4 of",
        "done, what's next?": "Step 5 of",
        "go to step 40": "no such step",
    }

    replies = {text: brewing.say(text) for text in expected}

    assert [text for text in expected if expected[text] not in replies[text]["content"]] == []
    assert {reply["role_slug"] for reply in replies.values()} == {"guide"}
    assert sum("State Query" in reply["content"] for reply in replies.values()) == 2
    assert len(model.calls) == 1


def test_other_requests_are_still_obeyed_and_the_task_can_be_taken_up_again(owner, brewing):
    assert "I'll remember" in brewing.say("Remember that I grind my coffee beans fine")["content"]
    assert brewing.say("Draft an email to my landlord about the rent")["role_slug"] == "assistant"

    assert "Step 2 of" in brewing.say("done")["content"]
    brewing.say(f"Guide me through this:\n{LIST}")
    assert "Step 2 of 8" in brewing.say("back to the coffee")["content"]
    assert "Step 3 of 8" in brewing.say("next")["content"]


def test_trouble_goes_to_the_model_and_moves_nothing(owner, brewing, model):
    replies = [brewing.say(text)["content"] for text in ("the filter tore", "I burned my hand")]

    assert all("Hello there." in reply for reply in replies)
    assert "stop and get help now" in replies[1]
    assert step_of(owner) == 1


def test_a_list_to_translate_starts_nothing_and_a_task_can_be_ended(owner, brewing):
    brewing.say(f"Translate this to French:\n{LIST}")
    assert len(owner.all("state/sessions")) == 1
    brewing.say("where am I?")

    assert "we'll stop here" in brewing.say("cancel this task")["content"]
    assert owner.all("state/sessions") == []


def test_a_pasted_list_becomes_a_guide(owner, chat):
    chat.say("Switch to the guide")

    assert "Step 1 of 3: Water the fern" in chat.say(LIST)["content"]
    assert "Repot a fern" in chat.say("Which guides are there?")["content"]


def test_a_task_with_no_guide_is_written_by_the_model_and_can_be_started(owner, chat, model):
    model.will(says(LIST))

    assert chat.say("Guide me step by step through repotting a fern")["content"] == LIST
    assert "Step 1 of 3: Water the fern" in chat.say("start")["content"]


def test_a_temporary_chat_leaves_no_guide_and_deleting_a_chat_ends_its_task(owner):
    chat = owner.chat(is_temporary=True, role_id="guide")
    chat.say(LIST)
    assert "Step 2 of 3" in chat.say("done")["content"]

    owner.call("DELETE", chat.path)

    assert owner.all("state/sessions") == []
    assert "Repot a fern" not in [guide["name"] for guide in owner.all("guides")]
