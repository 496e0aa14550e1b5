import base64

import pytest
from playwright.sync_api import expect

from harness.scripted_model import says
from tests.browser.conftest import last_reply, send
from tests.guides.conftest import picture


@pytest.fixture
def coffee(page):
    page.goto("/guides")
    row = page.get_by_role("listitem").filter(has_text="Pour-over coffee")
    row.get_by_role("button", name="Start").click()
    expect(current(page)).to_contain_text("Heat the water")
    page.wait_for_load_state()
    return page


def current(page):
    return page.locator(".task [aria-current=step]")


def remark(page, text):
    page.get_by_label("Say what you are doing, or ask").fill(text)
    page.keyboard.press("Enter")


def test_steps_follow_clicks_and_words_and_survive_a_reload(coffee):
    coffee.get_by_role("button", name="Done").click()
    expect(current(coffee)).to_contain_text("Weigh and grind")
    coffee.keyboard.press("Enter")
    expect(current(coffee)).to_contain_text("Rinse the filter")
    coffee.get_by_role("button", name="Heat the water").click()
    expect(current(coffee)).to_contain_text("Steam scalds")
    remark(coffee, "I'm grinding the beans")
    expect(current(coffee)).to_contain_text("Weigh and grind")

    coffee.goto("/guides")
    coffee.get_by_role("link", name="Pour-over coffee").first.click()

    expect(current(coffee)).to_contain_text("Weigh and grind")


def test_the_page_looks_the_same_whichever_mode_answers(coffee, model):
    model.will(says("Try <b>cloth</b>."))
    skeleton = "e => [...e.querySelectorAll('*')].map(c => c.cloneNode().outerHTML)"
    answer, shapes = coffee.locator("#answer"), []

    for question, reply in [("What's next?", "Step 2"), ("What if I have no filter?", "<b>cloth")]:
        remark(coffee, question)
        expect(answer).to_contain_text(reply)
        expect(answer.get_by_text("State Query")).to_be_visible()
        shapes.append(answer.evaluate(skeleton))

    assert shapes[0] == shapes[1]


def test_a_photo_and_the_camera_move_the_step(coffee, model):
    model.will(says("Beans in a coffee grinder."))
    model.otherwise = lambda call: says("Hands fold a white paper filter.")
    photo = {"name": "a.jpg", "mimeType": "image/jpeg", "buffer": base64.b64decode(picture())}

    coffee.get_by_label("Send a photo").set_input_files(photo)
    expect(current(coffee)).to_contain_text("Weigh and grind")
    coffee.get_by_role("button", name="Camera").click()
    expect(current(coffee)).to_contain_text("Rinse the filter")
    coffee.get_by_role("button", name="Camera").click()

    expect(coffee.locator("video")).to_be_hidden()


def test_the_chat_has_the_steps_beside_it_or_on_a_phone_above_the_composer(page):
    send(page, "Guide me through pour-over coffee")
    expect(current(page)).to_contain_text("Heat the water")
    send(page, "done")
    expect(current(page)).to_contain_text("Weigh and grind")
    page.set_viewport_size({"width": 360, "height": 640})
    page.get_by_role("button", name="Done").click()
    expect(current(page)).to_contain_text("Rinse the filter")

    send(page, "Where am I?")

    expect(last_reply(page)).to_contain_text("Step 3")
