"""A pool of made-up people to try searches on, the same for everyone."""

import random
from collections.abc import Iterator
from importlib.resources import files
from itertools import product
from typing import Any

import yaml
from django.db import transaction
from django.utils.translation import gettext as _

from core.models import User
from core.tasks import enqueue
from inference.text import fold_name, simplify
from talent import fields, places
from talent.importing.storing import locked, store
from talent.models import Candidate, Pool
from talent.tasks import embed_candidates

PEOPLE_PER_REGION = 100
LEVELS = [fields.ASSOCIATE, *[fields.BACHELOR] * 5, *[fields.MASTER] * 3, fields.DOCTOR]
REMOTE = f"{fields.EXTRA}Open to remote"


def load_sample(user: User) -> Pool:
    """Loading it again changes nothing, unless it has been emptied."""
    defaults = {"name": _("Sample (fictional people)")}
    pool_id = Pool.objects.get_or_create(defaults, owner=user, kind=Pool.Kind.SAMPLE)[0].pk
    with locked(pool_id) as pool:
        if not pool.candidates.exists():
            parts = yaml.safe_load(files("talent").joinpath("data/sample.yaml").read_bytes())
            kinds = {key: kind for key, (_label, kind) in fields.STANDARD.items()}
            kinds |= {fields.TRAIT + trait: fields.Kind.NUMBER for trait in parts["traits"]}
            store(pool, list(people(parts)), kinds | {REMOTE: fields.Kind.FLAG})
            transaction.on_commit(lambda: enqueue(embed_candidates))
    return pool


def people(parts: dict[str, Any]) -> Iterator[Candidate]:
    dice = random.Random(0)
    named = [
        (f"{given} {family}" if language == "en" else family + given, language)
        for language, region in parts["regions"].items()
        for family, given in dice.sample(
            list(product(region["family_names"], region["given_names"])), PEOPLE_PER_REGION
        )
    ]
    dice.shuffle(named)
    for number, (name, language) in enumerate(named, 1):
        region, trade = parts["regions"][language], dice.choice(parts["trades"])
        feats = [feat[language != "en"] for feat in dice.sample(trade["feats"], 2)]
        summary = region["summary"].format(*feats)
        yield Candidate(
            external_id=f"S{number:03}",
            name=name,
            email=f"sample{number}@example.com",
            text=simplify(summary) if language == "zh-hans" else summary,
            values=values_of(dice, parts, region, trade),
        )


def values_of(
    dice: random.Random, parts: dict[str, Any], region: dict[str, Any], trade: dict[str, Any]
) -> dict[str, Any]:
    title, main_skill = dice.choice(list(trade["titles"].items()))
    city = places.cities()[fold_name(dice.choice(region["cities"]))]
    years = round(dice.triangular(0, 20, 3))
    learned = dice.choice([[], ["English"], ["English", dice.choice(parts["second_languages"])]])
    return {
        fields.TITLE: [title],
        fields.CITY: [city.name],
        fields.COUNTRY: [city.country],
        fields.SKILLS: list(dict.fromkeys([main_skill, *dice.sample(trade["skills"], 4)])),
        fields.YEARS: years,
        fields.EDUCATION: dice.choice(LEVELS),
        fields.SALARY: 1000 * (dice.randint(35, 70) + 5 * years),
        fields.LANGUAGES: list(dict.fromkeys(region["languages"] + learned)),
        REMOTE: dice.random() < 0.5,
        **{fields.TRAIT + trait: score(dice, trait) for trait in parts["traits"]},
    }


def score(dice: random.Random, trait: str) -> int:
    """Spread so that searches for three traits at once, introversion among them, find someone."""
    return dice.randint(5, 90) if trait == "Extraversion" else dice.randint(25, 99)
