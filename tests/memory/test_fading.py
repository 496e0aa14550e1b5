from datetime import timedelta

import pytest
from django.utils import timezone

from memory.fading import HALF_LIFE, RESTORABLE_FOR, fade
from memory.models import Memory


@pytest.fixture
def learned(owner, tell):
    tell("I like jazz")
    return owner.all("memories")[0]


def age(user, elapsed):
    """Moves this user's memories into the past, and runs the job."""
    for memory in Memory.objects.filter(assistant__user=user):
        memory.strength_at -= elapsed
        memory.retired_at = memory.retired_at and memory.retired_at - elapsed
        memory.save()
    fade(timezone.now())


@pytest.mark.parametrize("runs", [1, 7])
def test_strength_fades_with_time_however_often_the_job_runs(owner, user, learned, runs):
    for _ in range(runs):
        age(user, HALF_LIFE / runs)

    assert owner.all("memories")[0]["strength"] == pytest.approx(learned["strength"] / 2, abs=1e-4)


def test_a_memory_is_not_rewritten_within_a_day(owner, user, learned):
    age(user, timedelta(hours=23))

    assert owner.all("memories")[0]["strength"] == learned["strength"]


def test_use_strengthens(owner, chat, learned):
    chat.say("What music do I like?")

    assert owner.all("memories")[0]["strength"] > learned["strength"]


def test_what_is_saved_or_pinned_never_fades(owner, user, learned):
    owner.patch(f"memories/{learned['id']}", is_pinned=True)
    owner.post("memories", content="I like tea")
    before = owner.all("memories")

    age(user, 1000 * HALF_LIFE)

    assert owner.all("memories") == before


def test_a_faded_memory_leaves_recall_and_can_be_restored(owner, user, learned, known):
    age(user, 3 * HALF_LIFE)
    assert (known(), known("status=faded")) == ([], ["I like jazz"])
    assert {result["kind"] for result in owner.recall("jazz")} == {"message"}

    owner.post(f"memories/{learned['id']}/restore")
    age(user, timedelta(days=1))

    assert owner.recall("jazz")[0]["id"] == learned["id"]


def test_a_faded_memory_is_purged_after_thirty_days_and_history_never(owner, user, tell, known):
    tell("I live in Lima", "I moved to Oslo")
    age(user, 2000 * HALF_LIFE)
    age(user, RESTORABLE_FOR - timedelta(hours=1))
    assert known("status=faded") == ["I moved to Oslo"]

    age(user, timedelta(hours=2))

    assert known("status=all") == ["I live in Lima"]
