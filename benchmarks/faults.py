"""Under load, kill -9 each process again and again, while the model misbehaves."""

import os
import random
import signal
import time
from argparse import Namespace
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from pathlib import Path

import psycopg

from benchmarks.faulting.importers import CandidateImporter, ConversationImporter
from benchmarks.faulting.model import Moods
from benchmarks.faulting.users import Rememberer, Talker, User
from benchmarks.report import Figure
from harness.client import Client, eventually
from harness.instance import Instance
from harness.scripted_model import ScriptedModel
from project.config import Config

VICTIMS = ("web", "worker", "valkey", "postgres")
TALKERS = 8
SECONDS_BETWEEN_KILLS = (1, 5)
PATIENCE = 120


def run(folder: Path, options: Namespace) -> Iterator[Figure]:
    with (
        closing(ScriptedModel()) as model,
        Instance(folder, ROLECALL_MODEL="scripted", OPENAI_BASE_URL=model.url) as instance,
    ):
        model.otherwise = moods = Moods(random.getrandbits(32))
        token = instance.start().add_user("ana").token

        def newcomer() -> tuple[Client, int]:
            return Client(instance.url, token), random.getrandbits(32)

        talkers = [Talker(*newcomer(), uses_socket=n % 2 == 0) for n in range(TALKERS)]
        rememberer = Rememberer(*newcomer())
        chats, people = ConversationImporter(*newcomer()), CandidateImporter(*newcomer())
        users: list[User] = [*talkers, rememberer, chats, people]
        for user in users:
            user.start()
        yield from kill_in_turn(instance, options.kills)
        yield Figure("Clients that could not finish", unable_to_finish(users), "", 0)

        for mood, count in sorted(moods.counts.items()):
            yield Figure(f"Calls in which the model {mood}", count, "")
        yield from check_chats(talkers)
        for name, user, query in (
            ("Memories", rememberer, "content FROM memory_memory"),
            ("Imported messages", chats, "content FROM conversations_message"),
            ("Imported candidates", people, "external_id FROM talent_candidate"),
        ):
            yield from compare(name, user.acknowledged, select(instance, query))
        wrong = chats.jobs_gone_wrong + people.jobs_gone_wrong
        yield Figure("Imports that failed or miscounted", wrong, "", 0)
        yield Figure("Messages never made recallable", left_unindexed(instance), "", 0)


def kill_in_turn(instance: Instance, times: int) -> Iterator[Figure]:
    outages = defaultdict(list)
    for victim in random.sample(VICTIMS * times, len(VICTIMS) * times):
        time.sleep(random.uniform(*SECONDS_BETWEEN_KILLS))
        outages[victim].append(kill(instance, victim))
    for victim in VICTIMS:
        name = f"Restarted and healthy after kill -9 of {victim}, slowest of {times}"
        yield Figure(name, max(outages[victim]), "s")


def kill(instance: Instance, victim: str) -> float:
    began = time.monotonic()
    os.kill(pid := instance.pid_of(victim), signal.SIGKILL)
    eventually(lambda: instance.pid_of(victim) not in (pid, 0) and instance.is_healthy(), PATIENCE)
    return time.monotonic() - began


def unable_to_finish(users: Sequence[User]) -> int:
    for user in users:
        user.is_told_to_end.set()
    deadline = time.monotonic() + PATIENCE
    for user in users:
        user.join(max(0, deadline - time.monotonic()))
    return sum(not user.has_ended_well for user in users)


def check_chats(talkers: Sequence[Talker]) -> Iterator[Figure]:
    stored = [message for talker in talkers for message in talker.chat.messages()]
    asked = [message["content"] for message in stored if message["sender"] == "user"]
    replies = [message for message in stored if message["sender"] == "assistant"]
    shown = {content: text for talker in talkers for content, text in talker.shown.items()}
    yield from compare("Messages", list(shown), asked)
    unlike = sum(shown[a] != reply["content"] for a, reply in zip(asked, replies, strict=True))
    yield Figure("Replies stored otherwise than they were shown", unlike, "", 0)
    yield Figure("Events out of order", sum(each.events_out_of_order for each in talkers), "", 0)
    endings = Counter(reply["status"] for reply in replies)
    yield Figure("Conversations left locked", endings.pop("running", 0), "", 0)
    for status, count in sorted(endings.items()):
        yield Figure(f"Replies {status}", count, "")
    yield Figure("Times that a client resumed", sum(each.resumptions for each in talkers), "")
    yield Figure("The longest turn", max(each.longest_turn for each in talkers), "s")


def compare(name: str, acknowledged: list[str], stored: list[str]) -> Iterator[Figure]:
    counts = Counter(stored)
    yield Figure(f"{name} acknowledged", len(acknowledged), "", at_least=1)
    yield Figure(f"{name} lost or doubled", sum(counts[each] != 1 for each in acknowledged), "", 0)


def left_unindexed(instance: Instance) -> int:
    waiting = "id FROM conversations_message WHERE awaits_indexing"
    with suppress(TimeoutError):
        eventually(lambda: not select(instance, waiting), PATIENCE)
    return len(select(instance, waiting))


def select(instance: Instance, query: str) -> list[str]:
    host = str(Config.read(instance.environment).socket_dir)
    with psycopg.connect(host=host, user="rolecall", dbname="rolecall") as connection:
        return [value for (value,) in connection.execute(f"SELECT {query}")]
