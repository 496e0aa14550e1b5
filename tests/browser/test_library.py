from playwright.sync_api import expect


def choose(page, title, action):
    item = page.locator(".conversation", has_text=title)
    item.hover()
    item.get_by_role("button", name="Conversation options").click()
    page.get_by_role("menuitem", name=action, exact=True).click()


def test_the_menu_arranges_conversations_and_another_tab_follows(page, owner):
    tides, waves = owner.chat(), owner.chat()
    tides.say("Tides")
    waves.say("Waves")
    other = page.context.new_page()
    other.goto(f"/c/{waves.id}")
    followed = other.locator("#conversations a")
    page.bring_to_front()  # A tab behind another draws one frame a second.
    page.reload()

    page.get_by_role("link", name="Tides").focus()
    for key in ("Tab", "Enter", "Enter"):
        page.keyboard.press(key)
    page.keyboard.type("<i>Moon</i>\n")
    expect(followed).to_have_text(["Waves", "<i>Moon</i>"])
    for key in ("Enter", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect(followed).to_have_text(["<i>Moon</i>", "Waves"])
    with page.expect_download() as download:
        choose(page, "Waves", "Export as Markdown")
    assert download.value.path().read_text().startswith("# Waves")

    choose(page, "Waves", "Rename")
    page.keyboard.type("Waves at sea\n")
    expect(other).to_have_title("Waves at sea · RoleCall")

    choose(page, "Moon", "Archive")
    expect(followed).to_have_text(["Waves at sea"])
    page.get_by_role("link", name="Archived chats").click()
    page.wait_for_load_state()
    choose(page, "Moon", "Unarchive")
    expect(page.get_by_text("Nothing is archived.")).to_be_visible()

    page.set_viewport_size({"width": 360, "height": 640})
    page.get_by_role("button", name="Menu").click()
    page.on("dialog", lambda dialog: dialog.accept())
    choose(page, "Waves", "Delete conversation")
    other.wait_for_url("/")
    expect(followed).to_have_text(["<i>Moon</i>"])


def test_search_marks_matches_as_text_and_leads_to_the_message(page, owner):
    chat = owner.chat()
    chat.say("<img src=x> 我想學習潮汐")
    page.set_viewport_size({"width": 360, "height": 640})
    page.goto("/conversations/search")

    page.get_by_label("Words to look for").fill("学习")

    expect(page.locator("#hits mark")).to_have_text("學習")
    expect(page.locator("#hits img")).to_have_count(0)
    assert page.locator(".scroller").evaluate("box => box.scrollWidth") <= 360
    page.locator("#hits a").click()
    expect(page.locator(":target")).to_contain_text("我想學習潮汐")
    page.go_back()
    expect(page.locator("#hits mark")).to_have_text("學習")
