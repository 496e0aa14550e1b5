from playwright.sync_api import expect

from tests.browser.conftest import last_reply


def test_shortcuts_are_completed_and_a_file_is_sent(page, model):
    field = page.get_by_label("Write a message")
    field.fill("/me")
    expect(page.get_by_role("option", name="/memories")).to_be_visible()
    field.fill("／fo")
    expect(page.get_by_role("option", name="/forget")).to_be_visible()
    field.fill("＠co")
    expect(page.get_by_role("option", name="@Coach")).to_be_visible()
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(field).to_have_value("@Coach ")

    attach = page.get_by_label("Attach a picture or a document")
    attach.set_input_files({"name": "<b>.txt", "mimeType": "text/plain", "buffer": b"Run daily."})
    page.keyboard.type("is this a good plan?")
    page.keyboard.press("Enter")

    expect(last_reply(page)).to_contain_text("Hello there.")
    expect(last_reply(page)).to_contain_text("Coach")
    expect(page.get_by_role("link", name="<b>.txt")).to_be_visible()
    expect(page.locator("#composer .file")).to_have_count(0)
    assert "Run daily." in model.calls[0].text
