"""From a kind of request to the kind of memory that it needs, but does not resemble.

A recipe is nothing like an allergy. So each side is known by its likeness to a few examples.
"""

import re
from dataclasses import dataclass
from functools import cached_property
from itertools import chain

import numpy as np

from inference.embeddings import Vector, embed


@dataclass(frozen=True)
class Kind:
    # Parted by "|". The embedder is multilingual, so they stand for other languages too.
    examples: str
    least_likeness: float
    # Words that settle it, however unlike the examples the rest of a request is.
    cue: str = ""

    @cached_property
    def centre(self) -> Vector:
        total = np.sum([embed(example) for example in self.examples.split("|")], axis=0)
        return total / np.linalg.norm(total)

    def covers(self, folded: str, vector: Vector) -> bool:
        is_alike = vector @ self.centre >= self.least_likeness
        return bool(is_alike or (self.cue and re.search(self.cue, folded)))


ALLERGIES = Kind(
    "I'm allergic to peanuts|I have an egg allergy|I can't have gluten|I'm intolerant to dairy"
    "|我对海鲜过敏",
    0.6,
)
DIET = Kind("I'm vegan|I don't eat pork|I only eat halal food|I'm on a keto diet|我不吃辣", 0.55)
DRINKING = Kind("I don't drink|I'm sober|I love red wine|我不喝酒", 0.6)
HOME = Kind(
    "I live in Chicago|I moved to Madrid|I'm based in Nairobi|My home is in Leeds|我住在台中", 0.6
)
MEDICINES = Kind(
    "I take metformin daily|I'm on blood thinners|I take sertraline at night|I take insulin"
    "|我每天吃降压药",
    0.48,
)
CONDITIONS = Kind(
    "I have diabetes|I have a heart condition|I have a knee injury|I'm pregnant|我有胃病", 0.5
)
PAPERS = Kind("I have a Brazilian passport|I'm a citizen of India|I hold a green card", 0.58)

BRIDGES = {
    Kind(
        "What should I cook for dinner?|A recipe for chicken curry|How do I bake a cake?"
        "|Suggest something to eat|Healthy snack ideas|Make a meal plan|How to make ramen"
        "|What are the ingredients of hummus?|午餐吃什么|红烧肉怎么做|宫保鸡丁的做法",
        # Low, since an allergy that is left out costs more than one that was not needed.
        0.38,
        cue=r"\brecipes?\b|\bwh\w+ (?:\w+ ){1,3}(?:i|we) (?:order|eat|cook)\b|[食菜]谱|点.{0,2}菜",
    ): (ALLERGIES, DIET),
    Kind(
        "Recommend a restaurant|Where should we eat out?|A good cafe for lunch|哪里有好吃的餐馆",
        0.55,
    ): (ALLERGIES, DIET, HOME),
    Kind("Which beer should I try?|Pick a wine|A cocktail recipe|喝什么酒好", 0.55): (DRINKING,),
    Kind(
        "What's the weather forecast?|Is it going to snow today?|Should I bring an umbrella?"
        "|How cold is it outside?|明天会下雨吗",
        0.5,
    ): (HOME,),
    Kind(
        "What is there near me?|Where is the nearest shop?|Things to do in my area"
        "|Local events this weekend|这附近有公园吗",
        0.5,
        cue=r"\b(?:near(?:by| me)|the (?:near|clos)est|around here|in town"
        r"|my (?:area|city|town|address))\b|附近|我的?[地住]址",
    ): (HOME,),
    Kind(
        "Can I take aspirin?|What medicine helps with a cough?|Is this drug safe for me?"
        "|Which painkiller should I use?|发烧该吃什么药",
        0.45,
    ): (MEDICINES, CONDITIONS, ALLERGIES),
    Kind(
        "Suggest a workout|Make me a training plan for running|Which exercises build muscle?"
        "|怎么锻炼身体",
        0.5,
    ): (CONDITIONS,),
    Kind("Do I need a visa?|Entry requirements for Japan|出国要办签证吗", 0.5): (PAPERS,),
}


def kinds_needed(folded: str, vector: Vector) -> frozenset[Kind]:
    crossed = (kinds for request, kinds in BRIDGES.items() if request.covers(folded, vector))
    return frozenset(chain.from_iterable(crossed))
