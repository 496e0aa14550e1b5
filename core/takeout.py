"""All of a user's data. Each package in `settings.TAKEOUT` says what it holds."""

from collections.abc import Iterator

from allauth.socialaccount.models import SocialAccount
from django.conf import settings
from django.utils.module_loading import import_string

from core.accounts.serializers import AccountSerializer, InvitationSerializer, TokenSerializer
from core.archives import Entry, document, listing
from core.jobs.api import JobSerializer
from core.models import Job, Token, User


def everything_of(user: User) -> Iterator[Entry]:
    for path in settings.TAKEOUT:
        yield from import_string(path)(user)


def entries(user: User) -> Iterator[Entry]:
    details = {name: getattr(user, name) for name in ("first_name", "last_name", "email")}
    yield document("account/profile.json", {**AccountSerializer(user).data, **details})
    yield listing("account/tokens.json", Token.objects.filter(user=user), TokenSerializer)
    yield listing("account/invitations.json", user.invitations.all(), InvitationSerializer)
    yield listing("account/jobs.json", Job.objects.filter(user=user), JobSerializer)
    connections = SocialAccount.objects.filter(user=user)
    yield listing("account/connections.json", connections.values("extra_data", "date_joined"))
