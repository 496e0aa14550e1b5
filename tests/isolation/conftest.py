import pytest

from core.models import Invitation
from roundtable.models import Roundtable
from tests.isolation.people import Person
from tests.isolation.routes import Visitor


@pytest.fixture
def visitor(server_url):
    return Visitor(server_url)


@pytest.fixture
def person(server_url, model):
    yield lambda **options: Person(server_url, **options)
    Roundtable.objects.all().delete()
    Invitation.objects.all().delete()
