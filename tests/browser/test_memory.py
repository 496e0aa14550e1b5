import json

import pytest
from playwright.sync_api import expect

from harness.client import eventually
from tests.browser.conftest import last_reply, send


@pytest.fixture
def rows(page, owner):
    for content in ("I live in Lima", "I moved to Oslo", "<b>Biscuit</b> is my dog"):
        owner.post("memories", content=content)
    page.goto("/memories")
    return page.locator(".memories .content")


def test_adding_searching_editing_and_pinning(page, owner, rows):
    page.get_by_label("Something to remember").fill("I like jazz")
    page.get_by_role("button", name="Add").click()
    expect(rows).to_have_text(["I like jazz", "<b>Biscuit</b> is my dog", "I moved to Oslo"])

    page.get_by_label("Search").fill("music")
    expect(rows).to_have_text(["I like jazz"])
    page.get_by_text("Source and editing").click()
    page.get_by_label("Memory", exact=True).fill("I like blues music")
    page.get_by_role("button", name="Save").click()
    expect(rows).to_have_text(["I like blues music"])

    page.get_by_role("button", name="Pin").click()
    expect(page.get_by_role("button", name="Pin")).to_have_attribute("aria-pressed", "false")


def test_restoring_from_history(page, rows):
    page.get_by_label("Status").select_option("Replaced")
    expect(page.get_by_text("Replaced by: I moved to Oslo")).to_be_visible()

    page.get_by_role("button", name="Restore").click()

    expect(rows).to_have_text(["I moved to Oslo"])


def test_exploring_the_network(page, rows):
    page.get_by_role("link", name="Keyword network").click()

    page.locator(".network text", has_text="biscuit").click()

    expect(rows).to_have_text(["<b>Biscuit</b> is my dog"])


def test_a_memory_leads_to_the_message_that_it_came_from(page, owner):
    messages = [{"sender": "user", "content": text} for text in ["I like jazz", *["ok"] * 60]]
    file = json.dumps([{"messages": messages}]).encode()
    page.goto("/memories/settings")
    upload = {"name": "chats.json", "mimeType": "application/json", "buffer": file}
    page.get_by_label("Import conversations").set_input_files(upload)
    expect(page.get_by_text("Imported: 1")).to_be_visible()

    page.get_by_role("link", name="List").click()
    page.get_by_text("Source and editing").click()
    page.locator("blockquote a").click()

    expect(page.locator(".message.user", has_text="I like jazz")).to_be_in_viewport()


def test_settings_are_saved_as_they_are_changed(page, owner):
    page.goto("/memories/settings")

    page.get_by_label("Learn from my chats").uncheck()
    page.get_by_label("scripted").check()

    eventually(lambda: owner.call("GET", "memories/options")["withheld_from"] == ["environment"])
    assert not owner.call("GET", "memories/options")["learns"]


def test_a_temporary_chat_says_so_and_is_not_listed(page):
    page.get_by_role("link", name="Start a temporary chat").click()
    send(page, "I live in Lima")
    expect(last_reply(page)).to_contain_text("Hello there.")

    page.reload()

    expect(page.get_by_text("Temporary chat:")).to_be_visible()
    expect(page.locator("#conversations li")).to_have_count(0)
