"""Links that let one person make an account. Only a link's hash is stored."""

import hashlib
import secrets
from datetime import timedelta

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet
from django.db.models.functions import Now
from django.http import HttpRequest
from django.urls import reverse
from django.utils import timezone

from core.accounts.actions import create_user, set_password
from core.accounts.errors import InvitationNotFoundError
from core.models import Invitation, User

DEFAULT_DAYS = 7
MAX_DAYS = 90


def pending() -> QuerySet[Invitation]:
    return Invitation.objects.filter(expires_at__gt=Now(), created_by__is_active=True)


def opened_by(key: str) -> QuerySet[Invitation]:
    return pending().filter(digest=digest_of(key))


def digest_of(key: str) -> str:
    return hashlib.sha256(key.encode()).hexdigest()


def issue(invitation: Invitation, days: int) -> str:
    """Save it and return its key, which cannot be read again."""
    Invitation.objects.filter(expires_at__lte=Now()).delete()
    key = secrets.token_urlsafe(32)
    invitation.digest = digest_of(key)
    invitation.expires_at = timezone.now() + timedelta(days=days)
    invitation.save()
    return key


def link_for(request: HttpRequest, key: str) -> str:
    return request.build_absolute_uri(settings.PUBLIC_URL + reverse("join", args=[key]))


@transaction.atomic
def accept(key: str, username: str, password: str) -> User:
    """A name or password that is refused leaves the invitation unused."""
    if not (invitation := opened_by(key).select_for_update(of=["self"]).first()):
        raise InvitationNotFoundError
    invitation.delete()
    user = create_user(username)
    set_password(user, password)
    return user
