import zipfile

from playwright.sync_api import expect

from core.accounts.actions import issue_token
from core.models import User
from harness.client import Client
from tests.conftest import PASSWORD, make_user
from tests.core.oidc_provider import providing


def test_an_account_from_invitation_to_deletion(browser, server_url, model, settings):
    boss = Client(server_url, issue_token(make_user(admin=True)))
    place = {"timezone_id": "Asia/Taipei", "viewport": {"width": 360, "height": 740}}
    with providing(settings), browser.new_context(base_url=server_url, **place) as context:
        page = context.new_page()

        def press(name):
            page.get_by_role("button", name=name, exact=True).click()

        page.goto(boss.post("account/invitations")["link"])
        page.get_by_label("Username").fill("invitee")
        page.get_by_label("Password", exact=True).fill(PASSWORD)
        page.get_by_label("Password confirmation").fill(PASSWORD)
        press("Create account")
        page.wait_for_url("/")

        page.goto("/account")
        page.get_by_label("What it is for").fill("Laptop")
        press("Create a token")
        api = Client(server_url, page.locator("#new-token").inner_text())
        assert api.call("GET", "account")["time_zone_in_use"] == "Asia/Taipei"
        assert page.locator(".scroller").evaluate("box => box.scrollWidth <= box.clientWidth")
        page.wait_for_url("/account")
        page.reload()
        expect(page.locator(".token")).to_have_count(1)
        page.get_by_label("Time zone").select_option("Europe/Berlin")
        with page.expect_navigation():
            press("Save")
        assert api.call("GET", "account")["time_zone_in_use"] == "Europe/Berlin"

        press("Connect")
        expect(page.get_by_role("button", name="Disconnect")).to_be_visible()
        press("Sign out")
        page.wait_for_url("**/login/**")
        press("Continue with Acme")
        page.wait_for_url("/")

        page.wait_for_load_state()
        page.get_by_label("Write a message").fill("Unsent")
        assert page.evaluate("Object.values(localStorage)") == ["Unsent"]
        page.goto("/account/delete")
        with page.expect_download() as download:
            page.get_by_role("link", name="Export all my data").click()
        assert "account/profile.json" in zipfile.ZipFile(download.value.path()).namelist()
        page.get_by_label("Type your password").fill(PASSWORD)
        page.keyboard.press("Enter")
        expect(page.get_by_role("heading")).to_contain_text("have been deleted")
        page.wait_for_function("() => !localStorage.length")
    assert not User.objects.filter(username="invitee").exists()
