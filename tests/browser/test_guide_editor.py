import re

from django.contrib.admin.utils import quote
from playwright.sync_api import expect

from guides.models import Guide
from guides.steps import MAX_STEPS, Step


def step(page, number):
    return page.get_by_role("listitem", name=f"Step {number}", exact=True)


def test_writing_a_guide_loses_nothing_to_a_mistake(page, user):
    page.goto("/guides/new")
    page.get_by_label("Name", exact=True).fill("Tea")
    for number, text in enumerate(["Pour", "", "Boil <water>"], 1):
        step(page, number).get_by_label("What to do").fill(text)
        page.get_by_role("button", name="Add a step").click()
    step(page, 3).get_by_text("Tools, safety and signs").click()
    step(page, 3).get_by_label("Tools").fill("kettle, steel\njug")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_role("alert")).to_contain_text("Step 2, description")

    step(page, 3).get_by_role("button", name="Move up").focus()
    page.keyboard.press("Enter")
    page.keyboard.press("Enter")
    step(page, 3).get_by_role("button", name="Remove").click()
    page.get_by_role("button", name="Save").click()
    page.wait_for_url("/guides")

    assert [Step(**each) for each in user.guides.get().steps] == [
        Step(description="Boil <water>", tools=("kettle, steel", "jug")),
        Step(description="Pour"),
    ]


def test_pasting_importing_copying_and_deleting(page, user):
    page.goto("/guides")
    page.get_by_text("Paste a list").click()
    page.get_by_label("A numbered list").fill("Tea\n1. Boil\nWarning: hot\n2. Pour")
    page.get_by_role("button", name="Make a guide").click()
    expect(step(page, 1).get_by_label("Safety notes")).to_have_value("hot")

    page.goto("/guides")
    file = {"name": "Toast.yml", "mimeType": "text/yaml", "buffer": b"by: Ann\nsteps: [Slice]"}
    page.get_by_label("Import a file").set_input_files(file)
    expect(page.get_by_role("alert")).to_have_text("Not used: by")

    page.goto("/guides")
    page.get_by_role("group", name="Pour-over coffee").get_by_role("link", name="Copy").click()
    page.get_by_role("button", name="Save").click()
    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_role("group", name="Toast").get_by_role("button", name="Delete").click()
    expect(page.get_by_text("Toast")).to_have_count(0)

    assert [guide.name for guide in user.guides.all()] == ["Pour-over coffee", "Tea"]


def test_the_longest_guide_is_edited_in_the_admin(page, user):
    user.is_staff = user.is_superuser = True
    user.save()
    steps = [Step(description=f"做 {number}").model_dump() for number in range(MAX_STEPS)]
    guide = Guide.objects.create(name="Long", steps=steps)
    page.goto(f"/admin/guides/guide/{quote(guide.id)}/change/")
    first = page.locator(".steps-editor li").first
    first.get_by_label("What to do").fill("Begin")
    first.get_by_label("Duration").fill("-5")

    page.locator("[name=_save]").click()
    expect(page.locator(".errorlist")).to_contain_text("cannot be negative")
    first.get_by_label("Duration").fill("60")
    page.locator("[name=_save]").click()
    page.wait_for_url(re.compile("/guide/$"))

    guide.refresh_from_db()
    guide.delete()
    assert len(guide.steps) == MAX_STEPS
    assert Step(**guide.steps[0]) == Step(description="Begin", duration="1 minute")
