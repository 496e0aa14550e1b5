from playwright.sync_api import expect

from tests.talent.importing import people

FILE = b"Name,<b>Craft</b>,Years,Gender\nAda,Weaving,3,Female\nBo,Pottery,ages,Male\n"


def choose(page, content):
    file = {"name": "people.csv", "mimeType": "text/csv", "buffer": content}
    page.get_by_label("Choose a file").set_input_files(file)


def test_correcting_the_preview_and_reading_the_report(page, user):
    page.goto("/talent/import")
    choose(page, FILE)
    expect(page.get_by_role("row", name="Gender")).to_contain_text("never imported")
    page.get_by_label("<b>Craft</b>").select_option("Skills")

    page.get_by_role("button", name="Import", exact=True).click()

    expect(page.locator(".tally dd")).to_have_text(["1", "0", "1"])
    expect(page.locator("#rejected li")).to_have_text("Row 3Years: “ages” is not one number.")
    expect(page.locator("#ignored li")).to_contain_text("A protected attribute")
    assert people(user)["Ada"].values == {"skills": ["Weaving"], "years": 3}


def test_a_file_that_cannot_be_read_says_why(page):
    page.goto("/talent/import")

    choose(page, b"\n\n")

    expect(page.locator("#notice")).to_have_text("The file is empty.")
    expect(page.get_by_role("button", name="Import", exact=True)).to_be_hidden()
