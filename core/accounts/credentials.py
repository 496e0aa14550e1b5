"""Who is behind a long-lived connection, in a form that can be checked again later."""

import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Self

from django.conf import settings
from django.contrib.auth import get_user
from django.contrib.sessions.backends.db import SessionStore
from django.http import HttpRequest, parse_cookie
from rest_framework.exceptions import AuthenticationFailed

from core.accounts.preferences import activate_for
from core.api.authentication import TokenAuthentication
from core.errors import NotAuthenticatedError
from core.models import User

TRUSTED_FOR_SECONDS = 1


@dataclass(repr=False)
class Credentials:
    token: str = ""
    session_key: str = ""
    checked_at: float = field(default_factory=time.monotonic)

    @classmethod
    def from_headers(cls, headers: Mapping[str, str]) -> Self:
        scheme, _, token = headers.get("authorization", "").partition(" ")
        if scheme.lower() == "bearer":
            return cls(token=token.strip())
        # A browser sends our cookie with a socket that any other site opens.
        if not is_own_origin(headers):
            return cls()
        cookies = parse_cookie(headers.get("cookie", ""))
        return cls(session_key=cookies.get(settings.SESSION_COOKIE_NAME, ""))

    @property
    def are_stale(self) -> bool:
        return time.monotonic() > self.checked_at + TRUSTED_FOR_SECONDS

    def user(self) -> User:
        """Raises once the user has signed out, revoked the token or been deactivated."""
        self.checked_at = time.monotonic()
        if self.token:
            with suppress(AuthenticationFailed):
                return TokenAuthentication().authenticate_credentials(self.token.encode())[0]
        elif self.session_key:
            request = HttpRequest()
            request.session = SessionStore(self.session_key)
            if isinstance(user := get_user(request), User):
                activate_for(user)
                return user
        raise NotAuthenticatedError


def is_own_origin(headers: Mapping[str, str]) -> bool:
    origin = headers.get("origin")
    if origin is None or origin in settings.CSRF_TRUSTED_ORIGINS:
        return True
    return origin.partition("://")[2] == headers.get("host")
