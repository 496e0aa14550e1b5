from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from harness.scripted_model import calls, says
from tests.browser.conftest import last_reply, send


@pytest.mark.parametrize(
    ("language", "welcome", "coach"),
    [("zh-hant", "想聊些什麼？", "教練"), ("zh-hans", "想聊些什么？", "教练")],
)
def test_pages_follow_the_account_and_fixed_replies_the_message(
    page, owner, language, welcome, coach
):
    owner.patch("account", language=language)
    page.reload()
    expect(page.get_by_role("heading", level=1)).to_have_text(welcome)
    expect(page.locator("#composer option", has_text=coach)).to_have_count(1)

    for asked, answer in [
        ("What roles are there?", "Interviewer"),
        ("切換到面試官", "我是你的面試官"),
        ("切换到教练", "我是你的教练"),
    ]:
        expect(page.locator("[name=send]")).to_be_visible()
        page.locator("#composer textarea").fill(asked)
        page.keyboard.press("Enter")
        expect(last_reply(page).locator(".prose")).to_contain_text(answer)


def test_times_are_in_the_chosen_zone_and_the_model_is_told_to_follow_the_language(
    page, owner, model
):
    zone = "Asia/Kathmandu"
    owner.patch("account", time_zone=zone)
    model.will(says(calls("date_time")))
    page.reload()

    send(page, "Hi")

    expect(last_reply(page)).to_contain_text("Hello there.")
    assert "language and script of the user's latest message" in model.calls[0].text
    assert "+05:45" in model.calls[1].text
    time = page.locator(".message.user time")
    sent = datetime.fromisoformat(time.get_attribute("datetime")).astimezone(ZoneInfo(zone))
    assert f"{sent:%-I:%M}" in time.get_attribute("data-local")
