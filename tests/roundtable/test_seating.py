from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from roundtable.errors import SwapImpossibleError
from roundtable.seating.parts import Part, perspective
from roundtable.seating.perspectives import PERSPECTIVES
from roundtable.seating.switching import from_outside, swapped
from tests.helpers import refusal
from tests.roundtable.conftest import TOPIC, Table


@given(st.lists(st.sampled_from("abcde"), min_size=2, max_size=8))
def test_a_swap_changes_every_role_or_is_refused(names):
    seated = [Part(name, name, "") for name in names]

    if max(Counter(names).values()) > len(names) / 2:
        with pytest.raises(SwapImpossibleError):
            swapped(seated)
    else:
        after = swapped(seated)
        assert Counter(after) == Counter(seated)
        assert all(old != new for old, new in zip(seated, after, strict=True))


@given(st.lists(st.sampled_from(list(PERSPECTIVES)), min_size=2, max_size=8))
def test_outside_roles_are_all_new_and_all_different(keys):
    after = {part.id for part in from_outside(list(map(perspective, keys)), TOPIC)}

    assert len(after) == len(keys)
    assert after.isdisjoint(keys)


def test_seats_are_suggested_from_the_topic(owner):
    def seats(topic):
        return [role["name"] for role in owner.post("roundtables/plan", topic=topic)["roles"]]

    assert {"Sceptic", "Finance lead"} <= set(seats("Should we cut the budget to save costs?"))
    assert "Coach" in seats("How do I stop procrastinating and build habits?")


@pytest.mark.parametrize(
    ("options", "error"),
    [
        ({"role_ids": ["coach"]}, "VALIDATION_ERROR"),
        ({"role_ids": ["coach"] * 9}, "VALIDATION_ERROR"),
        ({"rounds": 51}, "VALIDATION_ERROR"),
        ({"role_ids": ["coach", "coach", "sceptic"], "switch": "swap"}, "SWAP_IMPOSSIBLE"),
        ({"material_id": "list_1"}, "MATERIAL_NOT_FOUND"),
    ],
)
def test_what_cannot_be_seated_is_refused_at_once(owner, options, error):
    assert refusal(owner.request("POST", "roundtables", {"topic": TOPIC, **options}))[1] == error
    assert owner.all("roundtables") == []


def test_one_role_may_hold_several_seats(owner):
    seats = Table(owner, role_ids=["coach", "coach"]).reaching()["seats"]

    assert [seat["name"] for seat in seats] == ["Coach 1", "Coach 2"]
