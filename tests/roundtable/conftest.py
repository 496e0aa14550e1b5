import itertools
import re

import pytest

from harness.client import eventually
from harness.scripted_model import says
from roundtable.models import Roundtable

TOPIC = "Should we move to a four-day week?"


class Table:
    def __init__(self, client, **options):
        self.client = client
        wanted = {
            "topic": TOPIC,
            "role_ids": ["coach", "assistant"],
            "rounds": 1,
            "auto_confirm": True,
        }
        self.id = client.post("roundtables", **wanted | options)["id"]
        self.path = f"roundtables/{self.id}"

    @property
    def state(self):
        return self.client.call("GET", self.path)

    def reaching(self, stage="done"):
        return eventually(lambda: (state := self.state)["stage"] == stage and state)

    def post(self, action, **body):
        return self.client.post(f"{self.path}/{action}", **body)


def speaker_of(call):
    return re.search(r"It is your turn, (.+?)\.", call.messages[-1]["content"])[1]


def is_for(call, words):
    """Whether they are in what the seat is asked to do now."""
    return words in call.messages[-1]["content"].rpartition("It is your turn")[2]


@pytest.fixture(autouse=True)
def numbered(model):
    """Every remark is unlike any other."""
    numbers = itertools.count(1)
    model.otherwise = lambda call: says(f"Remark{next(numbers)} on overtime and morale.")
    yield
    Roundtable.objects.all().delete()
