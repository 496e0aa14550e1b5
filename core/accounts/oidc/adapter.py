import logging
from typing import Any, NoReturn

from allauth.account.adapter import get_adapter
from allauth.socialaccount.adapter import DefaultSocialAccountAdapter
from allauth.socialaccount.models import SocialAccount, SocialLogin
from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse

from core.accounts.errors import NotConnectedError, SignInFailedError
from core.models import User

logger = logging.getLogger(__name__)


def provider_name() -> str:
    return settings.OIDC.name if settings.OIDC else ""


def fail(cause: object) -> NoReturn:
    logger.warning("A sign-in with %s failed: %r", provider_name(), cause)
    raise SignInFailedError(provider=provider_name())


class Adapter(DefaultSocialAccountAdapter):
    def is_open_for_signup(self, request: HttpRequest, sociallogin: SocialLogin) -> bool:
        if not (settings.OIDC and settings.OIDC.admits_strangers):
            raise NotConnectedError(provider=provider_name())
        return True

    def populate_user(
        self, request: HttpRequest, sociallogin: SocialLogin, data: dict[str, str]
    ) -> User:
        """A name that is taken gets a number."""
        name = get_adapter().generate_unique_username([data["username"], "user"])
        return super().populate_user(request, sociallogin, {"username": name})

    def get_connect_redirect_url(self, request: HttpRequest, socialaccount: SocialAccount) -> str:
        return reverse("account")

    def on_authentication_error(
        self,
        request: HttpRequest,
        provider: Any,
        error: str | None = None,
        exception: Exception | None = None,
        extra_context: dict[str, Any] | None = None,
    ) -> None:
        fail(exception or request.GET.get("error", "its state is unknown, or has expired")[:200])
