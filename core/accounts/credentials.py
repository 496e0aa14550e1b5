"""Who is behind a long-lived connection, in a form that can be checked again later."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Self

from django.conf import settings
from django.contrib.auth import get_user
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.http import HttpRequest, parse_cookie
from django.utils import timezone
from knox.crypto import hash_token
from rest_framework.exceptions import AuthenticationFailed
from rest_framework.request import Request

from core.access import user_of
from core.accounts.preferences import activate_for
from core.api.authentication import TokenAuthentication
from core.db import rows_of
from core.errors import NotAuthenticatedError
from core.models import Token, User

PREFERENCES = ("language", "time_zone", "browser_time_zone")
STILL_HELD = f"""
    SELECT {", ".join(PREFERENCES)} FROM core_user
    WHERE id = %s AND password = %s AND is_active AND (
        EXISTS (SELECT FROM core_token WHERE digest = %s)
        OR EXISTS (SELECT FROM django_session WHERE session_key = %s AND expire_date > now())
    )
"""


@dataclass(repr=False, eq=False)
class Credentials:
    token: str = ""
    session_key: str = ""
    # As they were when last checked.
    user_id: int = 0
    password_hash: str = ""

    @classmethod
    def of(cls, request: Request) -> Self:
        """Of a request that has been authenticated already."""
        if request.auth:
            credentials = cls(token=request.headers["authorization"].split()[-1])
        else:
            credentials = cls(session_key=request.session.session_key or "")
        credentials.held_by(user_of(request))
        return credentials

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

    def user(self) -> User:
        """Raises once the user has signed out, revoked the token or been deactivated."""
        if self.token:
            with suppress(AuthenticationFailed):
                user, _token = TokenAuthentication().authenticate_credentials(self.token.encode())
                return self.held_by(user)
        elif self.session_key.isalnum():
            request = HttpRequest()
            request.session = SessionStore(self.session_key)
            if isinstance(user := get_user(request), User):
                activate_for(user)
                return self.held_by(user)
        raise NotAuthenticatedError

    def recheck(self) -> User:
        """As `user` does, in one quick query while nothing has changed."""
        values = (self.user_id, self.password_hash, self.key, self.key)
        for preferences in rows_of(STILL_HELD, *values):
            activate_for(
                user := User(pk=self.user_id, **dict(zip(PREFERENCES, preferences, strict=True)))
            )
            return user
        return self.user()

    @property
    def key(self) -> str:
        return hash_token(self.token) if self.token else self.session_key

    def held_by(self, user: User) -> User:
        self.user_id, self.password_hash = user.pk, user.password
        return user


def doubtful(everyone: Collection[Credentials]) -> set[Credentials]:
    """Those that may have stopped holding since they were checked."""
    keys = {each: each.key for each in everyone}
    tokens = Token.objects.filter(pk__in=keys.values())
    sessions = Session.objects.filter(pk__in=keys.values(), expire_date__gt=timezone.now())
    valid = {*tokens.values_list("pk", flat=True), *sessions.values_list("pk", flat=True)}
    users = User.objects.filter(pk__in={each.user_id for each in everyone}, is_active=True)
    unchanged = set(users.values_list("pk", "password"))
    return {
        each
        for each, key in keys.items()
        if key not in valid or (each.user_id, each.password_hash) not in unchanged
    }


def is_own_origin(headers: Mapping[str, str]) -> bool:
    origin = headers.get("origin")
    if origin is None or origin in settings.CSRF_TRUSTED_ORIGINS:
        return True
    return origin.partition("://")[2] == headers.get("host")
