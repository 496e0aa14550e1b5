"""Labelled messages for measuring role choice."""

import json
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import Any

DATA = Path(__file__).with_name("data")


@dataclass(frozen=True)
class RoleSet:
    roles: list[dict[str, Any]]
    # Each message with the name of the role that it belongs to.
    tests: list[tuple[str, str]]
    out_of_scope: list[str]


def clinc(folder: Path, examples_per_tag: int) -> RoleSet:
    """CLINC150 (Larson et al., CC BY 3.0): a role for each domain, tagged with its intents."""
    data = json.loads((folder / "data_full.json").read_bytes())
    domains = json.loads((folder / "domains.json").read_bytes())
    sentences = defaultdict(list)
    for text, intent in data["train"]:
        sentences[intent].append(text)
    domain_of = {intent: domain for domain, intents in domains.items() for intent in intents}
    roles = [
        {
            "name": domain,
            "capabilities": intents,
            "example_requests": [t for i in intents for t in sentences[i][:examples_per_tag]],
        }
        for domain, intents in domains.items()
    ]
    tests = [(text, domain_of[intent]) for text, intent in data["val"]]
    return RoleSet(roles, tests, [text for text, _ in data["oos_val"]])


def model_labelled(name: str, examples_per_tag: int) -> RoleSet:
    data = json.loads((DATA / f"{name}.json").read_bytes())
    roles = [
        {
            "name": role["name"],
            "capabilities": role["capabilities"],
            "example_requests": [
                text for n, text in enumerate(role["example_requests"]) if n % 5 < examples_per_tag
            ],
        }
        for role in data["roles"]
    ]
    tests = [(text, role["name"]) for role in data["roles"] for text in role["tests"]]
    return RoleSet(roles, tests, data["out_of_scope"])


def builtin() -> list[tuple[str, str]]:
    """Each message with the slug of the built-in role that it belongs to."""
    tests = json.loads((DATA / "builtin_roles.json").read_bytes())["tests"]
    return [(text, slug) for slug, texts in tests.items() for text in texts]


def conversations() -> list[list[tuple[str, str, str]]]:
    """Each turn is a message, the slug of the role that should answer, and its reply."""
    return json.loads((DATA / "conversations.json").read_bytes())["conversations"]
