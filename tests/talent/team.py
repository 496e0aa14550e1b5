"""Small pools, and the people who use them."""

from django.test import Client as DjangoClient

from core.accounts.actions import issue_token
from harness.client import Client
from talent.importing.storing import locked, store
from talent.models import Candidate, Pool
from tests.conftest import make_user

KINDS = {"skills": "choice", "years": "number", "education": "number", "trait:Empathy": "number"}


def person(name, years=3, skills=("Python",), **details):
    values = {"skills": list(skills), "years": years, **details.pop("values", {})}
    return Candidate(name=name, values=values, **details)


def pool_of(user, *people, **kinds):
    pool = Pool.objects.create(owner=user, name="Engineers")
    with locked(pool.pk) as pool:
        store(pool, people, KINDS | kinds)
    return pool


def member_of(pool, server_url):
    member = make_user()
    pool.members.add(member)
    return member, Client(server_url, issue_token(member))


def browser_of(user):
    browser = DjangoClient()
    browser.force_login(user)
    return browser
