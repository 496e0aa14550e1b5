from concurrent.futures import ThreadPoolExecutor

import pytest

from harness.scripted_model import says
from tests.helpers import refusal


def save(client, *contents):
    return [client.post("memories", content=content) for content in contents]


@pytest.mark.parametrize(
    ("first", "again"), [("I like jazz", "i like Jazz."), ("我對花生過敏", "我对花生过敏")]
)
def test_the_same_thing_twice_is_one_stronger_memory(owner, first, again):
    once, twice = save(owner, first, again)

    assert (twice["id"], twice["content"]) == (once["id"], first)
    assert once["strength"] < twice["strength"] <= 1


@pytest.mark.parametrize(
    "contents",
    [("I like jazz", "I like tea"), ("I'm allergic to nuts", "I'm allergic to shellfish")],
)
def test_similar_is_not_the_same(owner, known, contents):
    save(owner, *contents)

    assert known() == list(contents)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("I live in Lima", "I moved to Oslo"),
        ("I like tea", "I don't like tea"),
        ("I live in Lima", "我搬到台北了"),
    ],
)
def test_a_contradiction_supersedes_and_the_old_stays_as_history(owner, known, old, new):
    was, now = save(owner, old, new)

    assert known() == [new]
    [history] = owner.all("memories?status=superseded")
    assert (history["id"], history["superseded_by_id"]) == (was["id"], now["id"])
    assert was["id"] not in [result["id"] for result in owner.recall(old)]


def test_superseding_part_of_a_memory_keeps_the_rest(owner, known):
    save(owner, "I live in Lima and I work at Acme", "I moved to Oslo")

    assert known() == ["I moved to Oslo", "I work at Acme"]


def test_a_superseded_fact_does_not_return_through_its_turns(owner, tell, model, prompt_for):
    model.will(says("Lima is lovely. Enjoy the day."), says("You live in Lima."))
    tell("I live in Lima. The plumber comes on Thursday.")
    tell("Where do I live?")

    tell("I moved to Oslo")

    prompt = prompt_for("Where do I live?")
    assert "Oslo" in prompt
    assert "Lima" not in prompt + str(owner.recall("I live in Lima", mode="creative"))
    assert owner.recall("plumber")[0]["content"] == "The plumber comes on Thursday."


def test_restoring_the_old_fact_supersedes_the_new(owner, known):
    was, _now = save(owner, "I live in Lima", "I moved to Oslo")

    assert owner.post(f"memories/{was['id']}/restore")["status"] == "active"

    assert known() == ["I live in Lima"]
    assert owner.recall("Where do I live?")[0]["id"] == was["id"]


def test_an_edit_replaces_the_old_words_everywhere(owner, tell, prompt_for):
    tell("My dog is called Biscuit")
    [memory] = owner.all("memories")

    edited = owner.patch(f"memories/{memory['id']}", content="My dog is called Waffle")

    assert (edited["id"], edited["is_pinned"]) == (memory["id"], True)
    assert "waffle" in edited["keywords"]
    prompt = prompt_for("What is my dog called?")
    assert "Waffle" in prompt
    assert "Biscuit" not in prompt


def test_two_users_writing_at_once_never_cross(owner, outsider):
    def write(client, name):
        chat = client.chat()
        for number in range(5):
            client.post("memories", content=f"Parcel {number} is for {name}")
            chat.say(f"Remember that I live in {name}ville")

    with ThreadPoolExecutor() as pool:
        list(pool.map(write, (owner, outsider), ("Alder", "Birch")))

    for client, foreign in ((owner, "Birch"), (outsider, "Alder")):
        assert len(client.all("memories")) == 6
        assert foreign not in str([client.all("memories?status=all"), client.recall(foreign)])


def test_the_same_thing_from_many_requests_at_once_is_stored_once(owner, known):
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda _: save(owner, "I like jazz"), range(6)))

    assert known() == ["I like jazz"]


@pytest.mark.parametrize("content", ["", " ", "?!", "a" * 2001, "nul\0"])
def test_what_cannot_be_a_memory_is_refused(owner, content):
    response = owner.request("POST", "memories", {"content": content})

    assert refusal(response) == (400, "VALIDATION_ERROR")


@pytest.mark.parametrize(
    ("method", "suffix"), [("GET", ""), ("PATCH", ""), ("DELETE", ""), ("POST", "/restore")]
)
def test_anothers_memory_is_not_found(owner, outsider, method, suffix):
    [memory] = save(owner, "I like jazz")

    response = outsider.request(method, f"memories/{memory['id']}{suffix}", {})

    assert refusal(response) == (404, "MEMORY_NOT_FOUND")
