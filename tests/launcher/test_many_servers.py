"""Two web servers and two workers, on one outside Postgres and Valkey."""

import json
import signal
from contextlib import ExitStack

import pytest
import redis
from django.conf import settings
from prometheus_client.parser import text_string_to_metric_families

from core.accounts.actions import issue_token
from harness.client import Chat, Client, eventually, frames, until
from harness.instance import Instance, free_port, is_listening
from harness.scripted_model import says
from project.launcher.keys import name_for
from tests.conftest import make_user
from tests.launcher.joining import joining_the_tests


@pytest.fixture(scope="module")
def servers(tmp_path_factory, model_server):
    """The web servers share a data folder. The workers have their own, as on other machines."""
    variables = joining_the_tests() | {
        "ROLECALL_MODEL": "scripted",
        "OPENAI_BASE_URL": model_server.url,
        "ROLECALL_SECRET_KEY": "",
        "ROLECALL_LOG_LEVEL": "debug",
    }
    redis.Redis.from_url(variables["REDIS_URL"]).set(name_for("/rolecall"), settings.SECRET_KEY)
    shared, first, second = (tmp_path_factory.mktemp("server") for _ in range(3))
    with ExitStack() as stack:

        def launch(folder, part):
            return stack.enter_context(Instance(folder, **variables)).launch("--only", part)

        webs = [launch(shared, "web"), launch(shared, "web")]
        workers = [launch(first, "worker"), launch(second, "worker")]
        yield [web.wait_for(web.is_healthy) for web in webs], workers
        for worker in workers:
            worker.process.terminate()


@pytest.fixture
def webs(servers):
    return servers[0]


@pytest.fixture
def chats(webs, user, model):
    """One conversation, through each web server."""
    here, there = (Client(web.url, issue_token(user)) for web in webs)
    return (chat := here.chat()), Chat(there, chat.id)


def test_a_turn_begun_on_one_is_followed_and_stopped_on_the_other(chats, model, gate):
    here, there = chats
    model.will(says("From afar", gate))

    with there.socket() as socket:
        here.begin("Go")
        assert until("delta", frames(socket))[-1]["text"] == "From afar"
        socket.send(json.dumps({"type": "stop"}))
        assert until("done", frames(socket))[-1]["message"]["status"] == "stopped"

    assert model.calls[0].abandoned.wait(10)


def test_a_role_edited_on_one_is_used_by_the_other_at_once(chats, model):
    here, there = chats
    role_id = there.say("Hi")["role_id"]

    here.client.patch(f"roles/{role_id}", system_prompt="You speak like a pirate.")
    there.say("Hi")

    assert ["like a pirate" in call.text for call in model.calls] == [False, True]


def test_an_upload_to_one_is_imported_by_a_worker_and_found_on_the_other(chats):
    here, there = (chat.client for chat in chats)

    job = there.outcome(here.upload("candidates/import", b"name,skills\nAna Silva,Python"))

    assert job["result"]["created"] == 1
    assert there.post("search", query="Python")["candidates"][0]["name"] == "Ana Silva"


def test_a_requests_id_reaches_its_turn_and_the_tasks_of_both_workers(servers, chats):
    webs, workers = servers

    def both_have_worked():
        chats[0].say("My confidential plan", **{"X-Request-ID": "trace-7"})
        return all("[trace-7] core.logs" in worker.log.read_text() for worker in workers)

    eventually(both_have_worked, 60)

    assert "[trace-7] conversations.flows" in webs[0].log.read_text()
    for server in (*webs, *workers):
        assert "confidential" not in server.log.read_text()
        assert chats[0].client.token not in server.log.read_text()


def test_one_reports_what_the_other_has_served(webs):
    here, there = (Client(web.url, issue_token(make_user(admin=True))) for web in webs)

    def probes():
        families = text_string_to_metric_families(there.request("GET", f"{there.url}/metrics").text)
        return [
            sample.value
            for family in families
            for sample in family.samples
            if sample.name.endswith("_count") and sample.labels.get("area") == "livez"
        ]

    for client in (here, here, there):
        client.call("GET", f"{client.url}/livez")
    here.request("GET", f"{here.url}/metrics")  # Which spares waiting for it to send its counts.

    assert probes() == [3]


def test_servers_that_are_told_no_key_take_the_first_ones(servers):
    keys = {(each.data_dir / "secret_key").read_text() for group in servers for each in group}

    assert keys == {settings.SECRET_KEY}


def test_a_server_with_another_secret_key_is_refused(webs):
    result = webs[0].run("serve", "--port", str(free_port()), ROLECALL_SECRET_KEY="another")

    assert result.returncode == 1
    assert "another secret key" in result.stderr


def test_stopping_lets_a_reply_finish_unless_ctrl_c_is_pressed_again(webs, chats, model, gate):
    """It ends the web servers, so it comes last."""
    patient, hurried = webs
    chat, other = chats[0], chats[1].client.chat()
    model.will(says("Begun", gate, " and ended"), says("Begun", gate))
    with chat.socket() as socket, chat.client.chat().socket() as idle:
        until("delta", events := chat.stream("Go"))
        until("delta", cut_short := other.stream("Go"))

        patient.process.terminate()
        hurried.process.send_signal(signal.SIGINT)
        eventually(lambda: not (patient.is_healthy() or hurried.is_healthy()))
        assert chat.client.request("GET", f"{patient.url}/healthz").status_code == 503
        hurried.process.send_signal(signal.SIGINT)
        assert until("done", cut_short)[-1]["message"]["status"] == "interrupted"
        assert hurried.process.wait(10) == 0

        eventually(lambda: not is_listening(patient.port) and idle.close_code)
        gate.set()
        for stream in (events, frames(socket)):
            reply = until("done", stream)[-1]["message"]
            assert (reply["status"], reply["content"]) == ("complete", "Begun and ended")
    assert patient.process.wait(10) == 0
