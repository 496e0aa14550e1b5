"""Being signed in is not enough to change the password or delete the account."""

from allauth.account.adapter import get_adapter
from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.utils.translation import gettext as _

from core.access import user_of


def check_password(request: HttpRequest, password: str) -> None:
    """Wrong ones count towards the same limit as when signing in."""
    user = user_of(request)
    if get_adapter().authenticate(request, username=user.username, password=password) != user:
        raise ValidationError(_("This is not your password."))


def check_confirmation(request: HttpRequest, typed: str) -> None:
    user = user_of(request)
    if user.has_usable_password():
        check_password(request, typed)
    elif typed.strip().lower() != user.username.lower():
        raise ValidationError(_("This is not your user name."))
