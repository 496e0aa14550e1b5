"""Other sites, and the settings for a public address."""

import subprocess
import sys

from harness.instance import clean_environment
from tests.isolation.routes import every_route
from tests.isolation.test_walk import faults_in

ELSEWHERE = {"Origin": "https://other.example"}
# They take no cookie, so there is nothing to forge.
WITHOUT_COOKIES = ("/mcp", "/v1/embeddings", "/api/account/join")
BEHIND_A_PROXY = """
import django
from django.core.management import call_command
from django.test import Client

django.setup()
call_command("check", "--deploy", "--fail-level", "WARNING")
browser = Client(headers={"Host": "chat.example.com"})
assert browser.get("/favicon.ico").url == "https://chat.example.com/favicon.ico"
secure = browser.get("/favicon.ico", headers={"X-Forwarded-Proto": "https"})
assert secure.url == "/static/logo.svg"
assert "max-age" in secure.headers["Strict-Transport-Security"]
assert "status" in Client(headers={"Host": "localhost"}).get("/healthz").json()
"""


class AnyIds(dict):
    def __missing__(self, name):
        return 1


def test_no_other_site_can_write_with_a_users_cookie(person, visitor):
    admin = person(admin=True)
    # Even with the right token.
    forged = {"Cookie": admin.cookie, "X-CSRFToken": admin.headers["X-CSRFToken"]} | ELSEWHERE

    for route in every_route():
        path = route.path(AnyIds())
        if route.method != "GET" and path not in WITHOUT_COOKIES:
            response = visitor.visit(route.method, path, forged)
            assert (response.status_code, "CSRF" in response.shown) == (403, True), route


def test_no_other_site_is_granted_a_preflight(person, visitor):
    owner = person()
    asking = ELSEWHERE | {"Access-Control-Request-Method": "POST"}

    for path in ("/api/conversations", "/v1/chat/completions", "/mcp", "/"):
        for headers in (asking, asking | owner.headers):
            assert [*faults_in(visitor.visit("OPTIONS", path, headers), owner.marker)] == []


def test_production_settings_pass_djangos_checks_and_leave_health_checks_alone(tmp_path):
    environment = clean_environment() | {
        "DJANGO_SETTINGS_MODULE": "project.settings",
        "ROLECALL_DATA_DIR": str(tmp_path),
        "ROLECALL_URL": "https://chat.example.com",
    }
    # This data folder has no database, and a health check need not wait long to hear so.
    impatient = (
        "from django.conf import settings\nsettings.DATABASES['default']['OPTIONS'].pop('pool')"
    )

    run = subprocess.run(
        [sys.executable, "-c", impatient + BEHIND_A_PROXY],
        env=environment,
        capture_output=True,
        text=True,
    )

    assert run.returncode == 0, run.stderr
    assert "no issues (0 silenced)" in run.stdout
