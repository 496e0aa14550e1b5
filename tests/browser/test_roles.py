from playwright.sync_api import expect

from harness.scripted_model import calls, says
from tests.browser.conftest import last_reply, send


def test_why_this_role_and_wrong_role(page):
    send(page, "Help me stop procrastinating")
    page.get_by_text("Why this role?").click()
    expect(last_reply(page).get_by_role("columnheader", name="Capability 50%")).to_be_visible()
    expect(page.get_by_label("Role", exact=True)).to_have_value("auto")

    page.get_by_role("button", name="Wrong role").click()
    page.get_by_role("button", name="Assistant").click()

    expect(last_reply(page)).to_contain_text("Switched to Assistant")
    expect(last_reply(page)).to_contain_text("Hello there.")


def test_tool_calls_show_while_the_reply_streams(page, model, gate):
    model.will(says("Checking.", calls("calculate", expression="6*7")), says("Forty-two", gate))

    send(page, "Hi")
    page.get_by_text("calculate").click()

    expect(last_reply(page).get_by_text("42", exact=True)).to_be_visible()
    expect(last_reply(page).locator(".prose p")).to_have_text(["Checking.", "Forty-two"])


def test_creating_trying_editing_and_restoring_a_role(page, model):
    model.will(says("- When should I prune roses?\n- Why are my ferns brown?"))
    page.get_by_role("link", name="Roles").click()
    page.get_by_role("link", name="New role").click()
    page.get_by_label("Name", exact=True).fill("Gardener")
    page.get_by_label("System prompt").fill("You garden.\nWell.")
    page.get_by_role("button", name="Draft examples").click()
    expect(page.get_by_label("Example requests")).to_have_value(
        "When should I prune roses?\nWhy are my ferns brown?"
    )
    for _ in range(2):
        page.get_by_role("button", name="Save").click()
        expect(page.get_by_text("Saved as version 1.")).to_be_visible()

    page.get_by_role("textbox", name="Try a message").fill("How do I prune my roses?")
    page.keyboard.press("Enter")
    expect(page.locator("#tried strong")).to_have_text("Gardener")

    page.get_by_label("System prompt").fill("You weed.")
    page.get_by_role("button", name="Save").click()
    page.get_by_role("link", name="Version 2").click()
    expect(page.locator("ins").first).to_have_text("+system_prompt: You weed.")
    page.get_by_role("button", name="Restore").click()
    expect(page.get_by_role("heading", name="Version 3")).to_be_visible()


def test_importing_reports_what_was_not_used(page):
    page.goto("/roles")
    content = b"name: Chef\nprompt: You cook.\navatar: chef.png"

    page.get_by_label("Import").set_input_files(
        {"name": "a", "mimeType": "text/yaml", "buffer": content}
    )

    expect(page.get_by_role("alert")).to_have_text("Imported: Chef · Not used: avatar")
    expect(page.get_by_role("link", name="Chef")).to_be_visible()


def test_a_catalogue_role_is_added_and_its_stages_are_drawn(page):
    page.goto("/roles")
    page.get_by_role("button", name="Add to my roles").click()
    expect(page.get_by_role("button", name="Remove")).to_be_visible()

    page.get_by_role("link", name="Structured interview").click()

    expect(page.get_by_role("img", name="Stages").locator("rect")).to_have_count(7)
    expect(page.get_by_role("button", name="Save")).to_have_count(0)
