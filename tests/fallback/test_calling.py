import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from harness.client import eventually
from harness.instance import free_port
from harness.scripted_model import Hangup, Refusal, chunk, says
from inference.models import Provider
from tests.guides.conftest import picture

QUESTION = "Why does it taste sour?"
OVERLOADED = Refusal(503, {"error": "Secret server words"})


def is_from_last_step(response):
    return "can't answer that just now" in response and "Keep fingers out." in response


def test_two_failures_are_retried(grinding, model):
    model.will(OVERLOADED, [b"data: nonsense\n\n"], says("Grind finer."))

    assert grinding.ask(QUESTION) == "Grind finer."


@pytest.mark.parametrize(
    ("script", "attempts"),
    [
        (OVERLOADED, 3),
        (says(""), 3),
        ([b"data: [1]\n\n"], 3),
        (Refusal(400, {"error": "Secret server words"}), 1),
        (["Secret half an answer", Hangup()], 1),
        (["Secret", chunk("content_filter")], 1),
        (says(chunk(refusal="Secret reasons")), 1),
    ],
)
def test_a_failure_is_answered_from_the_last_known_step(grinding, model, script, attempts):
    model.otherwise = lambda call: script

    answer = grinding.query(QUESTION)

    assert is_from_last_step(answer["response"])
    assert "Secret" not in answer["response"]
    assert (answer["status"], len(model.calls)) == ("success", attempts)


def test_with_no_state_a_failure_claims_no_step(task, limits):
    dead = Provider.objects.create(
        name="Dead", base_url=f"http://127.0.0.1:{free_port()}/v1", is_default=False
    )
    limits(provider=dead)

    answer = task.query("What's next?")

    assert "I don't know yet which step" in answer["response"]
    assert answer["confidence"] == 0


def test_a_model_that_cannot_see_still_answers(grinding, model):
    model.will(Refusal(400, {"error": "Images are not supported"}), says("Grind finer."))

    assert grinding.ask(QUESTION, image=picture()) == "Grind finer."


def test_one_deadline_covers_all_attempts_and_a_silent_server_is_not_waited_for_again(
    grinding, model, limits
):
    limits(deadline=2)
    model.will([1.0, Hangup()])
    model.otherwise = lambda call: says(60.0)

    first, second = grinding.query(QUESTION), grinding.query(QUESTION)

    assert is_from_last_step(first["response"])
    assert first["response"] == second["response"]
    assert second["processing_time_ms"] < 1500 < first["processing_time_ms"]
    assert model.calls[1].abandoned.wait(5)
    model.otherwise = lambda call: says("Grind finer.")
    assert grinding.ask(QUESTION) == "Grind finer."


def test_a_slow_server_that_has_come_back_is_found(grinding, model, limits):
    limits(deadline=1.5)
    model.will(says(60.0))
    model.otherwise = lambda call: says(0.7, "Grind finer.")
    grinding.ask(QUESTION)

    assert is_from_last_step(grinding.ask(QUESTION))
    time.sleep(0.5)
    assert grinding.ask(QUESTION) == "Grind finer."


def test_waiting_questions_hold_up_nothing_and_are_capped(grinding, model, gate, limits):
    limits(max_calls=30)
    model.otherwise = lambda call: says(gate, call.messages[-1]["content"].rpartition("Why ")[2])

    with ThreadPoolExecutor(30) as pool:
        waiting = [pool.submit(grinding.twin().ask, f"Why {number}?") for number in range(30)]
        eventually(lambda: len(model.calls) == 30)
        assert "Step 2 of 5" in grinding.ask("Where am I?")
        assert grinding.observe("done")["step"] == 3
        assert "can't answer that just now" in grinding.ask(QUESTION)
        gate.set()

    assert [each.result() for each in waiting] == [f"{number}?" for number in range(30)]
