from pathlib import Path
from urllib.parse import urlsplit

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from django.urls import URLResolver, get_resolver, resolve

from core.accounts import links
from core.accounts.actions import create_user
from tests.browser import tour
from tests.browser.conftest import sign_in_as

BARRIERS = Path(__file__).with_name("barriers.js")
FIRST_PASSWORD = "/accounts/password/set/"
DESKTOP = {"width": 1280, "height": 800}
PHONE = {"width": 360, "height": 740}
# The rules that another theme can break, or a narrow window with its own controls.
LOOKS = [
    "color-contrast",
    "link-in-text-block",
    "scrollable-region-focusable",
    "button-name",
    "link-name",
]

# Any other route must be in the tour.
NOT_PAGES = (
    "api/",
    "v1/",
    "^v1",
    "mcp",
    "healthz",
    "livez",
    "metrics",
    "favicon.ico",
    "accounts/oidc/",
)
FRAGMENTS = {
    *("conversations", "model-status", "talent/panel"),
    *("c/<slug:id>/before/<int:before>", "c/<slug:id>/since/<int:position>"),
    *("tasks/<slug:id>/panel", "tasks/<slug:id>/steps"),
}
FORM_TARGETS = {
    *("account/tokens", "account/tokens/<slug:key>/revoke", "account/preferences"),
    "roles/lessons/<int:id>/forget",
}


def routes(patterns, prefix=""):
    for pattern in patterns:
        route = f"{prefix}{pattern.pattern}"
        if isinstance(pattern, URLResolver):
            yield from routes(pattern.url_patterns, route)
        # Django names the admin pages that it generates, and answers for those.
        elif not route.startswith("admin/") or route.endswith("/import/"):
            yield route


def barriers_on(page):
    page.evaluate("document.querySelectorAll('details').forEach((each) => (each.open = true))")
    found = page.evaluate("seriousFindings()") + page.evaluate("mouseOnly()")
    page.set_viewport_size(PHONE)
    page.emulate_media(color_scheme="dark")
    found += page.evaluate("seriousFindings", LOOKS) + page.evaluate("tooWide()")
    page.set_viewport_size(DESKTOP)
    page.emulate_media(color_scheme="light")
    return found


def visit(page, paths):
    found = {}
    for path in paths:
        response = page.goto(path)
        assert response.status == (404 if path in tour.MISSING else 200), path
        if path.endswith("?panel"):
            page.locator(".beside h2").first.wait_for()
        found[path] = barriers_on(page)
    return {path: barriers for path, barriers in found.items() if barriers}


@pytest.fixture
def user(user):
    user.is_staff = user.is_superuser = True
    user.save()
    return user


def test_every_page_works_by_keyboard_and_on_a_phone_with_no_serious_finding(
    page, owner, user, model, monkeypatch
):
    monkeypatch.setattr(links, "needs_first_admin", lambda: True)
    # An admin too, or the user would be the last one, who has no page for deleting the account.
    passwordless = create_user(f"deputy-{user.username}", admin=True)
    inside, outside = tour.signed_in(owner, user, model), tour.signed_out(owner, passwordless)
    page.add_init_script(AXE_SCRIPT)
    page.add_init_script(path=BARRIERS)
    page.set_viewport_size(DESKTOP)

    found = visit(page, inside)
    page.context.clear_cookies()
    found |= visit(page, outside)
    sign_in_as(page, passwordless, owner.url)
    found |= visit(page, [FIRST_PASSWORD])

    assert found == {}
    paths = {*inside, *outside, FIRST_PASSWORD} - {*tour.MISSING}
    visited = {resolve(urlsplit(path).path).route for path in paths}
    pages = {
        route for route in routes(get_resolver().url_patterns) if not route.startswith(NOT_PAGES)
    }
    assert pages - FRAGMENTS - FORM_TARGETS - visited == set()


def test_the_checks_notice_each_kind_of_barrier(browser):
    with browser.new_context() as context:
        page = context.new_page()
        page.set_content(
            """<html lang="en"><title>Faults</title>
            <style>@media (prefers-color-scheme: dark) { p { color: #eee } }</style>
            <p>Faint</p><input><div id="wide" style="width: 400px">Wide</div>
            <span id="mouse" style="cursor: pointer">Open</span>
            <button id="hover" style="opacity: 0">Edit</button>"""
        )
        page.evaluate(AXE_SCRIPT)
        page.add_script_tag(path=BARRIERS)

        found = " ".join(barriers_on(page))

    for barrier in ("label:", "color-contrast:", 'id="mouse"', 'id="hover"', "<html"):
        assert barrier in found
