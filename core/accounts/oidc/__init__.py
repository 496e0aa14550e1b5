"""Signing in through an OpenID Connect provider. While that is off, its client is not imported."""

from allauth.socialaccount.models import SocialAccount

from core.accounts.errors import PasswordNeededError
from core.models import User


def is_connected(user: User) -> bool:
    return SocialAccount.objects.filter(user=user).exists()


def disconnect(user: User) -> None:
    if is_connected(user) and not user.has_usable_password():
        raise PasswordNeededError
    SocialAccount.objects.filter(user=user).delete()
