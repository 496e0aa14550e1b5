"""Runs with an instance's database, through `Instance.evaluate`."""

from django.test import Client

from core.models import User


def cookies_for(username: str) -> dict[str, str]:
    browser = Client()
    browser.force_login(User.objects.get(username=username))
    return {name: cookie.value for name, cookie in browser.cookies.items()}
