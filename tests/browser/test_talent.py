import pytest
from playwright.sync_api import expect

from tests.browser.conftest import send
from tests.conftest import make_user
from tests.talent.team import person, pool_of


def ask(page, query):
    page.get_by_label("Describe who you need").fill(query)
    page.keyboard.press("Enter")
    expect(page.locator(".bubble").last).to_have_text(query)


@pytest.fixture
def pool(user):
    return pool_of(
        user,
        person("<b>Ada</b> Quill", 9, url="javascript:alert(1)", values={"trait:Empathy": 90}),
        person("Ben Okoro", 6, values={"trait:Empathy": 40}),
        *[person(f"Junior {letter}", 1) for letter in "ABCDEFGHIJ"],
        person("Cleo Marsh", 7, ["Rust"]),
    )


@pytest.fixture
def names(page, pool):
    page.get_by_role("link", name="Talent").click()
    page.wait_for_url("/talent")
    ask(page, "Python")
    return page.locator(".candidates h3")


def test_every_starter_works_on_the_sample(page):
    page.goto("/talent")
    page.get_by_role("button", name="Load the sample").click()
    expect(page.locator(".starter")).to_have_count(4)

    for starter in page.locator(".starter").all():
        starter.click()
        expect(page.locator(".evidence").first).to_be_visible()
        expect(page.locator(".unresolved")).to_have_count(0)
        page.get_by_role("link", name="New search").click()


def test_narrowing_editing_removing_and_undoing(page, names):
    counts = page.locator(".chip b")
    ask(page, "Of these, who has at least 5 years?")
    page.reload()
    expect(counts).to_have_text(["13", "12", "2"])

    page.locator("#chip-2").click()
    page.get_by_label("From").fill("8")
    page.keyboard.press("Enter")
    expect(names).to_have_text(["<b>Ada</b> Quill"])
    expect(page.locator("#chip-2")).to_be_focused()

    page.locator("#chip-1").click()
    page.get_by_role("radio", name="Nice to have").check()
    page.get_by_role("button", name="Apply").click()
    expect(counts).to_have_text(["13", "13", "1"])

    page.get_by_role("button", name="Remove “Years").click()
    expect(counts).to_have_text(["13", "13"])
    page.get_by_role("button", name="Undo").click()
    expect(counts).to_have_text(["13", "13", "1"])


def test_enter_that_ends_a_composition_sends_nothing(page, names):
    box = page.get_by_label("Describe who you need")
    box.fill("工程")

    box.dispatch_event("keydown", {"key": "Enter", "isComposing": True})

    expect(box).to_have_value("工程")


def test_chips_work_beside_a_chat(page, pool):
    send(page, "Switch to the recruiter")
    send(page, "Find Python people with 5+ years")

    page.get_by_role("button", name="Remove “Years").click()

    expect(page.locator(".chip b")).to_have_text(["13", "12"])


def test_cards_are_numbered_across_pages(page, names):
    page.get_by_role("link", name="Next").click()

    expect(page.locator(".place")).to_have_text(["11", "12"])


def test_comparing_and_interviewing_survive_a_reload(page, names):
    page.get_by_role("button", name="Compare the first two").click()
    expect(page.locator(".traits b")).to_have_text(["90", "40"])
    page.reload()
    expect(page.locator(".comparison thead th")).to_have_text(["<b>Ada</b> Quill", "Ben Okoro"])

    page.get_by_role("button", name="Interview questions").click()

    expect(page.locator(".questions")).to_contain_text("Empathy is a strength")


def test_what_was_not_applied_stands_out(page, names):
    ask(page, "Python, female, zorblaxian")

    expect(page.locator(".refused mark")).to_have_text("female")
    expect(page.locator(".unresolved mark")).to_have_text("zorblaxian")


def test_shortlisting_comparing_and_erasing(page, names):
    page.get_by_role("button", name="Shortlist <b>Ada").click()
    page.get_by_role("textbox", name="New shortlist").fill("Finalists")
    page.keyboard.press("Enter")
    expect(page.locator(".listed")).to_have_count(1)
    page.get_by_role("button", name="Shortlist Ben").click()
    page.get_by_role("button", name="Finalists").click()
    expect(page.locator(".listed")).to_have_count(2)

    page.get_by_role("button", name="Shortlists").click()
    page.get_by_role("link", name="Finalists").click()
    page.get_by_role("checkbox", name="Ben Okoro").uncheck()
    page.get_by_role("button", name="Compare").click()
    expect(page.locator(".comparison thead th")).to_have_text(["<b>Ada</b> Quill"])

    names.first.get_by_role("link").click()
    expect(page.locator(".contact span")).to_have_text("javascript:alert(1)")
    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Erase").click()
    page.get_by_role("link", name="Python").click()
    expect(names.first).to_have_text("Ben Okoro")


def test_managing_a_pool(page, names):
    colleague = make_user().username
    page.get_by_role("button", name="Engineers").click()
    page.get_by_role("link", name="Manage this pool").click()
    expect(page.locator(".log")).to_contain_text("Python")

    page.get_by_label("Name", exact=True).fill("Builders")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", level=1)).to_have_text("Builders")
    page.get_by_label("Username").fill(colleague)
    page.keyboard.press("Enter")
    expect(page.locator(".members")).to_contain_text(colleague)

    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Delete the pool").click()
    expect(page.get_by_text("Nobody is in this pool yet")).to_be_visible()
