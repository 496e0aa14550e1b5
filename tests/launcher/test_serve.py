"""The real command, as a user runs it."""

import os
import re
import shutil
import signal
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import psutil
import pytest

from harness.client import Chat, Client, eventually, until
from harness.instance import Instance, free_port
from harness.scripted_model import says


@pytest.fixture
def instance(tmp_path, model):
    folder = tmp_path / ("a long folder, with spaces " * 3).strip()
    folder.mkdir(mode=0o700)
    with Instance(folder, ROLECALL_MODEL="scripted", OPENAI_BASE_URL=model.url) as instance:
        yield instance


def living(processes):
    found = []
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            found += [process] * (process.status() != psutil.STATUS_ZOMBIE)
    return found


def one_sentence(result):
    assert result.returncode == 1
    [line] = result.stderr.splitlines()
    return line


def test_the_built_in_model_uses_a_fact_after_a_restart_with_no_network(tmp_path):
    with Instance(tmp_path) as instance:
        user = instance.start().add_user("ana")
        user.chat().say("Remember that my dog is called Biscuit")
        assert re.search(rf"{instance.url}/setup/\S+", instance.log.read_text())
        listening = [
            connection.laddr.ip
            for process in instance.processes()
            for connection in process.net_connections()
            if connection.status == psutil.CONN_LISTEN
        ]
        processes = instance.processes()

        instance.process.send_signal(signal.SIGINT)
        assert instance.process.wait(60) == 0
        assert living(processes) == []
        assert listening == ["127.0.0.1"] * 2

        instance.environment |= {"HF_HUB_OFFLINE": "1", "HTTPS_PROXY": "http://127.0.0.1:9"}
        instance.start()
        reply = user.chat().say("What is my dog called?")

    assert reply["status"] == "complete"
    assert "Biscuit" in reply["content"]


@pytest.mark.parametrize("victims", [slice(1), slice(None)], ids=["the launcher", "everything"])
def test_a_start_after_kill_9_recovers_the_reply_so_far(instance, model, gate, victims):
    chat = instance.start().add_user("ana").chat()
    model.will(says("Shown already", gate))
    until("delta", chat.stream("Go"))
    processes = instance.processes()

    for process in processes[victims]:
        with suppress(psutil.NoSuchProcess):
            process.kill()
    instance.process.wait()
    eventually(lambda: not living(processes))
    instance.start()

    reply = chat.messages()[-1]
    assert (reply["status"], reply["content"]) == ("interrupted", "Shown already")
    assert chat.say("Again")["status"] == "complete"


def test_a_dead_child_is_started_again(instance):
    chat = instance.start().add_user("ana").chat()

    for name in ("web", "postgres"):
        os.kill(int((instance.data_dir / "run" / f"{name}.lock").read_text()), signal.SIGKILL)
        eventually(lambda name=name: f"The {name} process ended" in instance.log.read_text())
        eventually(instance.is_healthy, 60)

    assert chat.say("Hi")["status"] == "complete"


def test_a_second_copy_on_the_same_data_is_refused(instance):
    instance.start()

    second = instance.run("serve", "--port", str(free_port()))

    assert "already running" in one_sentence(second)
    assert instance.is_healthy()


def test_a_busy_port_or_a_bad_setting_gets_one_sentence(instance):
    with socket.create_server(("127.0.0.1", instance.port)):
        busy = instance.run("serve", "--port", str(instance.port))
    nowhere = f"postgres://me@127.0.0.1:{free_port()}/x"

    assert f"Port {instance.port} is already in use" in one_sentence(busy)
    assert "ROLECALL_BUILTIN" in one_sentence(instance.run("serve", ROLECALL_BUILTIN="huge"))
    assert "DATABASE_URL" in one_sentence(instance.run("adduser", "x", DATABASE_URL=nowhere))


def test_commands_share_the_services_while_no_server_runs(instance):
    with ThreadPoolExecutor() as pool:
        results = list(pool.map(lambda name: instance.run("adduser", name), ["ana", "bo", "cy"]))

    assert [result.returncode for result in results] == [0, 0, 0], results
    assert not (instance.data_dir / "postgres" / "postmaster.pid").exists()


@pytest.mark.skipif(os.geteuid() != 0, reason="Only root needs a disguise.")
def test_root_can_run_postgres_without_user_namespaces(instance, tmp_path):
    (tmp_path / "unshare").symlink_to(shutil.which("false"))

    without = instance.run("adduser", "ana", PATH=f"{tmp_path}:{os.environ['PATH']}")

    assert without.returncode == 0, without.stderr
    assert instance.data_dir.parent.stat().st_mode & 0o077 == 0
    assert "already exists" in instance.run("adduser", "ana").stderr


def test_a_turn_begun_on_one_server_is_followed_and_stopped_on_another(
    chat, model, gate, tmp_path, settings
):
    shared = {
        "DATABASE_URL": f"postgres://rolecall@/rolecall?host={settings.CONFIG.socket_dir}",
        "REDIS_URL": settings.REDIS_URL,
    }
    with Instance(tmp_path, ROLECALL_MODEL="m", OPENAI_BASE_URL=model.url, **shared) as other:
        elsewhere = Chat(Client(other.start().url, chat.client.token), chat.id)
        model.will(says("From afar", gate))
        events = elsewhere.events()
        chat.begin("Go")

        assert until("delta", events)[-1]["text"] == "From afar"
        assert elsewhere.client.post(f"{chat.path}/stop")["status"] == "stopped"
        assert model.calls[0].abandoned.wait(10)
