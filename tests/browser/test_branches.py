import re

from django.conf import settings
from django.test import Client as DjangoClient
from playwright.sync_api import expect

from harness.scripted_model import says
from tests.browser.conftest import last_reply, send
from tests.conftest import make_user

ANY_TIME = re.compile(r"\d:\d\d")


def test_editing_regenerating_and_moving_show_in_both_tabs(page, model, owner, roles):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    model.will(says("**First**"), says("Second"), says("Coached"))
    send(page, "One")
    expect(last_reply(page)).to_have_attribute("data-status", "complete")
    expect(last_reply(page).locator("time")).to_have_attribute("data-local", ANY_TIME)
    other = page.context.new_page()
    other.goto(page.url)
    page.bring_to_front()

    page.get_by_role("button", name="Edit message").press("Enter")
    page.get_by_label("Edited message").fill("Two")
    page.keyboard.press("Enter")
    expect(last_reply(page)).to_contain_text("Second")
    expect(last_reply(page)).to_have_attribute("data-status", "complete")
    page.get_by_role("button", name="Regenerate as another role").click()
    page.get_by_role("button", name="Coach").click()

    expect(other.locator(".prose")).to_have_text(["Coached"])
    expect(other.locator(".versions")).to_have_text(["2/2", "2/2"])
    expect(last_reply(page)).to_have_attribute("data-status", "complete")
    page.get_by_role("button", name="Previous version").first.press("Enter")
    for tab in (page, other):
        expect(tab.locator(".bubble, .prose")).to_have_text(["One", "First"])
    expect(page.get_by_role("button", name="Previous version")).to_be_focused()
    last_reply(page).get_by_role("button", name="Copy message").click()
    expect(last_reply(page).locator("[href='#icon-check']")).to_be_attached()
    assert page.evaluate("navigator.clipboard.readText()") == "**First**"

    for role in (roles["coach"], "auto"):
        page.get_by_label("Role", exact=True).select_option(role)
        expect(other.get_by_label("Role", exact=True)).to_have_value(role)
    owner.call("DELETE", f"conversations/{page.url.rpartition('/')[2]}")
    other.wait_for_url("/")


def test_a_draft_is_kept_for_its_conversation_and_its_user(page, chat):
    box = page.get_by_label("Write a message")

    def text_at(path):
        page.goto(path)
        return box.input_value()

    box.fill("For a new chat")
    assert text_at(f"/c/{chat.id}") == ""
    box.fill("For this one")
    assert text_at("/?temporary") == ""
    box.fill("For nobody")
    assert "nobody" not in page.evaluate("JSON.stringify(localStorage)")
    assert text_at(f"/c/{chat.id}") == "For this one"
    page.keyboard.press("Enter")
    expect(box).to_be_empty()
    assert text_at(f"/c/{chat.id}") == ""
    assert text_at("/") == "For a new chat"

    (stranger := DjangoClient()).force_login(make_user())
    session = stranger.cookies[settings.SESSION_COOKIE_NAME]
    page.context.add_cookies([{"name": session.key, "value": session.value, "url": page.url}])
    assert text_at("/") == ""
    assert "new chat" not in page.evaluate("JSON.stringify(localStorage)")
