"""Well-known skills, by which a column or a sentence can be seen to name some."""

import re
from functools import cache
from importlib.resources import files

from inference.text import fold


@cache
def listed() -> list[str]:
    lines = files("talent").joinpath("data/skills.txt").read_text("utf-8").splitlines()
    return [name for line in lines if not line.startswith("#") for name in line.split(", ")]


@cache
def known() -> dict[str, str]:
    return {fold(name.lstrip("?")): name.lstrip("?") for name in listed()}


@cache
def in_prose() -> re.Pattern[str]:
    names = sorted((fold(name) for name in listed() if name[0] != "?"), key=len, reverse=True)
    return re.compile(rf"(?<![a-z0-9@./])(?:{'|'.join(map(re.escape, names))})(?![a-z0-9+#@])")


def is_skill(text: str) -> bool:
    return fold(text) in known()


def skills_in(text: str) -> list[str]:
    return [known()[name] for name in in_prose().findall(fold(text))]
