"""Choosing a role, through the API."""

import json
import statistics
import subprocess
import time
from argparse import Namespace
from collections.abc import Callable, Iterable, Iterator
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Any

from benchmarks import role_sets
from benchmarks.report import Figure, p95
from benchmarks.role_sets import RoleSet
from harness.client import Client, Json
from harness.instance import Instance
from harness.scripted_model import ScriptedModel, says

# Tells how much of a miss in Chinese is the language, and how much the set.
CONTROL = "The Chinese set in English"
TOP_RANKED_TARGETS = {1: 91, 5: 94}
# Of 450 replies, one role writes 80%.
FAVOURITE_REPLIES, OTHER_REPLIES = 360, 10
CATALOGUE_SIZE = 50
TIMED_REQUESTS = 300


def run(folder: Path, options: Namespace) -> Iterator[Figure]:
    model = ScriptedModel()
    with Instance(folder, ROLECALL_MODEL="scripted", OPENAI_BASE_URL=model.url) as instance:
        user = instance.start().add_user("bench", "--admin")
        sources: dict[str, Callable[[int], RoleSet]] = {
            CONTROL: partial(role_sets.model_labelled, "chinese_roles_in_english"),
            "Chinese": partial(role_sets.model_labelled, "chinese_roles"),
        }
        if options.clinc:
            sources["CLINC"] = partial(role_sets.clinc, options.clinc)
        for name, source in sources.items():
            for examples_per_tag, target in TOP_RANKED_TARGETS.items():
                label, role_set = f"{name}, k={examples_per_tag}", source(examples_per_tag)
                assistant = create_assistant(user, role_set)
                choices = choose_all(user, assistant, [text for text, _ in role_set.tests])
                correct = accuracy([choice["ranking"][0]["name"] for choice in choices], role_set)
                at_least = None if name == CONTROL else target
                yield Figure(f"{label}: top-ranked", correct, "%", at_least=at_least)
                if options.peer_python:
                    yield from peer(label, role_set, options.peer_python, instance)
            if name != CONTROL:
                yield from gate(label, user, assistant, role_set, choices)
        yield builtin_roles(user)
        yield conversations(user, model)
        yield from speed(user, assistant, role_set)
    model.close()


def create_assistant(user: Client, role_set: RoleSet) -> str:
    assistant = user.post("assistants", name="Bench")["id"]
    for role in role_set.roles:
        user.post(f"assistants/{assistant}/roles", system_prompt="Help.", **role)
    return assistant


def choose_all(user: Client, assistant: str, texts: Iterable[str]) -> list[Json]:
    return [user.post(f"assistants/{assistant}/select-role", text=text) for text in texts]


def percentage(hits: Iterable[bool]) -> float:
    return 100 * statistics.mean(hits)


def accuracy(names: list[str], role_set: RoleSet) -> float:
    return percentage(got == want for got, (_, want) in zip(names, role_set.tests, strict=True))


def gate(
    label: str, user: Client, assistant: str, role_set: RoleSet, choices: list[Json]
) -> Iterator[Figure]:
    even = accuracy([choice["name"] for choice in choices], role_set)
    yield Figure(f"{label}: in scope, through the gate", even, "%", at_least=90)
    strays = choose_all(user, assistant, role_set.out_of_scope)
    caught = percentage(choice["name"] == "Coordinator" for choice in strays)
    yield Figure(f"{label}: out of scope, to the coordinator", caught, "%", at_least=70)

    for number, role in enumerate(user.all(f"assistants/{assistant}/roles")[1:]):
        chat = user.chat(assistant_id=assistant, role_id=role["id"])
        for _ in range(OTHER_REPLIES if number else FAVOURITE_REPLIES):
            chat.say("Go on")
    choices = choose_all(user, assistant, [text for text, _ in role_set.tests])
    lost = even - accuracy([choice["name"] for choice in choices], role_set)
    yield Figure(f"{label}: lost when one role has 80% of usage", lost, "points", at_most=1)


def builtin_roles(user: Client) -> Figure:
    assistant, tests = user.all("assistants")[0]["id"], role_sets.builtin()
    choices = choose_all(user, assistant, [text for text, _ in tests])
    hits = (c["name"].lower() == slug for c, (_, slug) in zip(choices, tests, strict=True))
    return Figure("Built-in roles, three languages", percentage(hits), "%", at_least=90)


def conversations(user: Client, model: ScriptedModel) -> Figure:
    hits = []
    for turns in role_sets.conversations():
        chat = user.chat()
        for message, slug, reply in turns:
            model.otherwise = partial(lambda text, call: says(text), reply)
            hits.append(chat.say(message)["role_slug"] == slug)
    return Figure("Built-in roles, turns of whole conversations", percentage(hits), "%")


def peer(label: str, role_set: RoleSet, python: str, instance: Instance) -> Iterator[Figure]:
    settings = {
        "DJANGO_SETTINGS_MODULE": "project.settings",
        "LITELLM_LOCAL_MODEL_COST_MAP": "True",
    }
    result = subprocess.run(
        [python, "-m", "benchmarks.semantic_router_peer"],
        input=json.dumps(asdict(role_set)),
        env=instance.environment | settings,
        stdout=subprocess.PIPE,
        text=True,
        check=True,
    )
    correct, milliseconds = map(float, result.stdout.split()[-2:])
    yield Figure(f"{label}: semantic-router, top-ranked", correct, "%")
    yield Figure(f"{label}: semantic-router, a call in process, median", milliseconds, "ms")


def timed(actions: Iterable[Callable[[], Any]]) -> list[float]:
    milliseconds = []
    for action in actions:
        began = time.perf_counter()
        action()
        milliseconds.append((time.perf_counter() - began) * 1000)
    return milliseconds


def speed(user: Client, assistant: str, role_set: RoleSet) -> Iterator[Figure]:
    texts = [text for text, _ in role_set.tests[:TIMED_REQUESTS]]
    selections = [partial(choose_all, user, assistant, [text]) for text in texts]
    yield Figure("Choosing among 10 roles, median", statistics.median(timed(selections)), "ms")
    for number in range(CATALOGUE_SIZE):
        like = role_set.roles[number % len(role_set.roles)]
        examples = [f"{text} {number}" for text in like["example_requests"]]
        fields = like | {"name": f"Shared {number}", "example_requests": examples}
        role = user.post("catalogue", system_prompt="Help.", **fields)
        user.call("PUT", f"assistants/{assistant}/catalogue/{role['id']}")
    yield Figure("First choice after adding 50 roles", timed(selections[:1])[0] / 1000, "s")
    yield Figure("Choosing among 60 roles, p95", p95(timed(selections)), "ms", at_most=20)
    chat = user.chat(assistant_id=assistant)
    slugs = [f"shared-{number % CATALOGUE_SIZE}" for number in range(TIMED_REQUESTS)]
    picks = [partial(user.patch, chat.path, role_id=slug) for slug in slugs]
    yield Figure("Switching by the picker, 60 roles, p95", p95(timed(picks)), "ms", at_most=20)
    asks = [partial(chat.say, f"Switch to {slug}") for slug in slugs]
    yield Figure("Switching by saying so, 60 roles, p95", p95(timed(asks)), "ms", at_most=20)
