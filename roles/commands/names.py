"""Every name that a role answers to, and what to offer when a name fits none."""

from collections.abc import Sequence
from functools import cache

import numpy as np
from django.conf import settings
from django.utils import translation
from rapidfuzz import fuzz

from inference.embeddings import Vector, embed
from inference.text import fold_name
from roles.models import Role

NICKNAMES = {
    "coordinator": ("co-ordinator", "default", "协调员", "主协调者", "默认", "预设"),
    "assistant": ("helper", "助手", "小助手"),
    "interviewer": ("面试者", "面试员", "主考官", "考官"),
}
# Stands in for a role when the user asks for automatic choice.
AUTO = Role(id="auto")
AUTO_NAMES = ("auto", "自动", "自动选择", "自动切换")
# These name a role only with a word such as "mode" after them.
MODE_NAMES = {
    "coordinator": ("normal", "一般", "普通", "协调"),
    "interviewer": ("interview", "interviewing", "面试"),
    "coach": ("coaching",),
}

TYPO_SIMILARITY = 75
PEOPLE = (
    *("doctor", "teacher", "lawyer", "chef", "engineer", "artist", "advisor", "manager", "writer"),
    *("interpreter", "friend", "wizard", "soldier", "king", "医生", "老师", "顾问", "专家"),
)
THINGS = (
    *("English", "Japanese", "dark theme", "next topic", "another page", "metric units", "Python"),
    *("Windows", "table format", "lower price", "new plan", "train", "coffee", "git branch", "red"),
    *("中文", "下一个话题", "简单的说法", "美元"),
)


@cache
def translations(text: str) -> frozenset[str]:
    found = set()
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            found.add(fold_name(translation.gettext(text)))
    return frozenset(found)


def names_of(roles: Sequence[Role]) -> dict[str, Role]:
    """Later entries win, so a role's own name beats another's nickname."""
    names: dict[str, Role] = {}
    for role in roles:
        names[role.slug] = names[role.slug.replace("-", " ")] = role
        if role.is_builtin:
            names |= dict.fromkeys([*NICKNAMES.get(role.slug, ()), *translations(role.name)], role)
    own_last = sorted(roles, key=lambda role: not role.is_shared)
    return names | {role.folded_name: role for role in own_last}


def mode_names_of(roles: Sequence[Role]) -> dict[str, Role]:
    return {"automatic": AUTO} | {
        name: role for role in roles if role.is_builtin for name in MODE_NAMES.get(role.slug, ())
    }


def misspelt(name: str, roles: Sequence[Role]) -> Role | None:
    names = names_of(roles)
    closest = max(names, key=lambda known: fuzz.ratio(name, known))
    is_part = any(name == word for word in closest.split())
    return names[closest] if is_part or fuzz.ratio(name, closest) >= TYPO_SIMILARITY else None


def suggestions(name: str, roles: Sequence[Role]) -> list[Role]:
    """The roles, likeliest first: by spelling, then by meaning."""
    typo_of = misspelt(fold_name(name), roles)
    wanted = embed(name)
    return sorted(roles, key=lambda role: (role is not typo_of, -float(embed(role.name) @ wanted)))


@cache
def prototypes(words: tuple[str, ...]) -> Vector:
    return np.array([embed(word) for word in words])


def personhood(name: str) -> float:
    """Above zero for "the astronaut", below it for "French" or "the next topic"."""
    vector = embed(name)
    people, things = (np.sort(prototypes(words) @ vector) for words in (PEOPLE, THINGS))
    return float(people.mean() - things.mean() + people[-3:].mean() - things[-3:].mean())
