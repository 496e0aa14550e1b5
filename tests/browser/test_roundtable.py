from playwright.sync_api import expect

from harness.scripted_model import says
from tests.browser.conftest import send
from tests.roundtable.conftest import Table, speaker_of


def test_a_roundtable_is_convened_watched_steered_and_continued(page, model, gate):
    model.will(*[says("Hello.")] * 3, says("So far <b>", gate, " and the rest."))
    model.otherwise = lambda call: says("We should weigh overtime against morale.")
    page.get_by_role("link", name="Roundtables").click()
    page.get_by_role("button", name="Decision check").click()
    page.get_by_role("button", name="Remove: Pragmatist").click()
    page.get_by_label("Rounds", exact=True).fill("1")
    expect(page.get_by_text("This will take 19 model calls.")).to_be_visible()
    page.get_by_role("button", name="Start").click()

    expect(page.locator("#speaking")).to_contain_text("So far <b>")
    page.reload()
    expect(page.locator("#speaking")).to_contain_text("So far <b>")
    expect(page.locator(".is-speaking")).to_contain_text("Optimist")
    page.get_by_role("button", name="Pause").click()
    page.get_by_label("Interject").fill("Mind the clients")
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Resume").click()
    expect(page.locator(".votes")).to_contain_text("overtime")
    page.get_by_label("Final keywords").fill("clients, pay，士氣、工時\nrisk,")
    page.get_by_role("button", name="Confirm and go on").click()

    expect(page.locator("#turns .message")).to_have_count(19)
    expect(page.locator(".board .tag")).to_have_text(["clients", "pay", "士氣", "工時", "risk"])
    page.locator(".verdict a").first.click()
    expect(page.locator(".message:target")).to_be_in_viewport()
    page.get_by_role("button", name="Continue in a chat").click()
    expect(page.locator("#transcript")).to_contain_text("Agreements")


def test_a_speaker_who_writes_the_others_lines_keeps_only_its_own(page, owner, model, gate):
    def script(call):
        other = "Assistant" if speaker_of(call) == "Coach" else "Coach"
        return says(f"My own view.\n{other}: Ventriloquism.\n", gate)

    model.otherwise = script
    page.goto(f"/roundtables/{Table(owner).id}")
    expect(page.locator("#speaking")).to_contain_text("My own view.")
    expect(page.locator("main")).not_to_contain_text("Ventriloquism")

    gate.set()

    expect(page.get_by_role("button", name="Continue in a chat")).to_be_visible()
    expect(page.locator("#turns")).to_contain_text("My own view.")
    expect(page.locator("main")).not_to_contain_text("Ventriloquism")


def test_the_chat_has_the_table_beside_it(page):
    send(page, "Start a roundtable on moving abroad")
    panel = page.locator("#roundtable-panel")
    expect(panel).to_contain_text("Model calls: 0 of 33")

    panel.get_by_role("button", name="Start").click()
    panel.get_by_role("button", name="Confirm and go on").click()

    expect(panel).to_contain_text("Model calls: 33 of 33")
