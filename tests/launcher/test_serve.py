"""The real command, as a user runs it."""

import os
import re
import shutil
import signal
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial

import psutil
import pytest

from harness.client import Client, eventually, until
from harness.instance import Instance, free_port
from harness.scripted_model import says


@pytest.fixture(scope="module")
def instance(tmp_path_factory, model_server):
    folder = tmp_path_factory.mktemp("serve") / ("a long folder, with spaces " * 3).strip()
    folder.mkdir(mode=0o700)
    with Instance(folder, ROLECALL_MODEL="scripted", OPENAI_BASE_URL=model_server.url) as instance:
        yield instance


@pytest.fixture(scope="module")
def first_commands(instance, tmp_path_factory):
    """Three at once make the data. Root has no user namespaces for them, and has for the rest."""
    programs = tmp_path_factory.mktemp("programs")
    (programs / "unshare").symlink_to(shutil.which("false"))
    add_user = partial(instance.run, "adduser", PATH=f"{programs}:{os.environ['PATH']}")
    with ThreadPoolExecutor() as pool:
        return list(pool.map(add_user, ["ana", "bo", "cy"]))


@pytest.fixture
def chat(instance, first_commands, model):
    if instance.has_ended():
        instance.start()
    return Client(instance.url, first_commands[0].stdout.split()[-1]).chat()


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


def test_commands_share_the_services_while_no_server_runs(instance, first_commands):
    assert [result.returncode for result in first_commands] == [0, 0, 0], first_commands
    assert not (instance.data_dir / "postgres" / "postmaster.pid").exists()
    assert instance.data_dir.parent.stat().st_mode & 0o077 == 0


def test_a_busy_port_or_a_bad_setting_gets_one_sentence(tmp_path):
    instance = Instance(tmp_path)
    with socket.create_server(("127.0.0.1", instance.port)):
        busy = instance.run("serve", "--port", str(instance.port))
    nowhere = f"postgres://me@127.0.0.1:{free_port()}/x"

    assert f"Port {instance.port} is already in use" in one_sentence(busy)
    assert "ROLECALL_BUILTIN" in one_sentence(instance.run("serve", ROLECALL_BUILTIN="huge"))
    assert "DATABASE_URL" in one_sentence(instance.run("adduser", "x", DATABASE_URL=nowhere))
    assert "REDIS_URL" in one_sentence(instance.run("serve", "--only", "worker"))


def test_a_second_copy_on_the_same_data_is_refused(instance, chat):
    second = instance.run("serve", "--port", str(free_port()))

    assert "already running" in one_sentence(second)
    assert instance.is_healthy()


def test_dead_children_are_started_again(instance, chat):
    names = ("web", "worker", "valkey", "postgres")
    for name in names:
        os.kill(instance.pid_of(name), signal.SIGKILL)

    eventually(lambda: all(f"The {n} process ended" in instance.log.read_text() for n in names))
    eventually(instance.is_healthy, 60)
    assert chat.say("Hi")["status"] == "complete"


@pytest.mark.parametrize("victims", [slice(1), slice(None)], ids=["the launcher", "everything"])
def test_a_start_after_kill_9_recovers_the_reply_so_far(instance, chat, model, gate, victims):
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
