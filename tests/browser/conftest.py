import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.talent.team import browser_of

expect.set_options(timeout=15_000)

FAKE_CAMERA = ["--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream"]


@pytest.fixture(scope="package")
def browser():
    executable = shutil.which("chromium") or shutil.which("chromium-browser")
    if not executable:
        pytest.skip("The browser tests need chromium on the PATH.")
    # Playwright keeps an event loop in this thread, which Django would take for async code.
    with pytest.MonkeyPatch.context() as patch, sync_playwright() as playwright:
        patch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "1")
        yield playwright.chromium.launch(executable_path=executable, args=FAKE_CAMERA)


@pytest.fixture
def page(browser, server_url, model, user):
    """Signed in. A script error, a blocked resource or a request elsewhere fails the test."""
    context = browser.new_context(base_url=server_url)
    page = context.new_page()
    faults = []
    page.on("pageerror", faults.append)
    page.on("console", lambda line: "Content Security" in line.text and faults.append(line.text))
    page.on("request", lambda sent: sent.url.startswith(server_url) or faults.append(sent.url))
    sign_in_as(page, user, server_url)
    page.goto("/")
    yield page
    context.close()
    assert faults == []


def sign_in_as(page, user, url):
    [cookie] = browser_of(user).cookies.values()
    page.context.add_cookies([{"name": cookie.key, "value": cookie.value, "url": url}])


def send(page, text):
    page.wait_for_load_state()
    expect(page.get_by_role("button", name="Send", exact=True)).to_be_visible()
    page.get_by_label("Write a message").fill(text)
    page.keyboard.press("Enter")
    expect(page.locator(".message.user").last).to_have_text(text)


def last_reply(page):
    return page.locator(".message.assistant").last
