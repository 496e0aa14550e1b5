"""How well an observation fits each step, by meaning and by words. Order plays no part here."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from guides.steps import Step
from inference.classifier import ORDINARY_SENTENCES, Spelling, fragments, ordinary, unit
from inference.embeddings import Vector, embed
from inference.text import fold, is_chinese, terms

# In natural logarithms of the odds.
MEANING, MEANING_ACROSS_LANGUAGES = 4, 12
RARE_WORD, VAGUE_WORD, SPELLING = 3, 1, 2
# "The sauce is in the pan" names what the step before made.
WORD_OF_STEP_BEFORE = 1
# Relevance is likeness in meaning, plus the share of the words that the guide has, less the
# likeness to an aside.
KNOWN_WORDS, ASIDE = 0.5, 0.7
RELEVANT, CLEAR = 0.13, 0.25

MAX_PHRASES = 10
SENTENCE_END = re.compile(r"(?<=[.!?;])\s+|(?<=[。！？；])|\n")
AGAIN = re.compile(r"\b(?:again|redo\w*|missed|forgot|oops)\b|重新|重[做来]|[忘漏]了")
# These could be said of any step of any task.
HANDLING = frozenset(terms("add put take took place insert attach 放 加 拿 装 放进 加进 加入 放入"))
VAGUE = HANDLING | frozenset(
    terms(
        """get got make made use go look see do done ready well good now thing everything something
        both next first time one two left right up down out off person image picture photo show
        用 做 好 现在 已经 完成 做好 正在 开始 然后 东西 看到 画面 进去"""
    )
)
# What is said or seen while a task is set aside.
ASIDES = (
    *("It is a sunny, warm day", "The rain has stopped", "Someone is calling me"),
    *("The dog wants to go out", "A kitten lies on a chair", "I feel sleepy"),
    *("My friend is coming over later", "We watched a film last night", "There is music playing"),
    *("I don't know", "Hmm, well, okay", "The photo is too dark to make out"),
    *("A man sits in a living room", "A street with cars and buildings", "The news is on"),
    *("A plain wall and a window", "Some furniture in a room", "Our team won the game"),
    *("The children are playing", "That was a lot of fun"),
)


@dataclass(frozen=True)
class Evidence:
    log_odds: Vector
    relevance: float
    # "I missed one" and "doing it again" may be about any step so far.
    may_go_back: bool

    @property
    def is_relevant(self) -> bool:
        return self.relevance >= RELEVANT

    @property
    def is_clear(self) -> bool:
        return self.relevance >= CLEAR


class Matcher:
    def __init__(self, steps: Sequence[Step]) -> None:
        texts = [" ".join([*phrases_of(step), *step.tools]) for step in steps]
        self.words = [set(terms(text)) for text in texts]
        self.vocabulary = frozenset[str]().union(*self.words)
        self.text = fold(" ".join(texts))
        self.spelling = Spelling(texts)
        self.is_chinese = is_chinese("".join(step.description for step in steps))
        phrases = [phrases_of(step) for step in steps]
        self.starts = np.cumsum([0, *map(len, phrases[:-1])])
        self.vectors = np.array([meaning_of(phrase) for some in phrases for phrase in some])
        self.sizes = np.array([len(terms(step.description)) + 1 for step in steps])

    def weigh(self, text: str) -> Evidence:
        vector, words = meaning_of(text), set(terms(text))
        meaning = np.maximum.reduceat(self.vectors @ vector, self.starts)
        rare, vague = self.sharing(words - VAGUE), self.sharing(words & VAGUE)
        spelling = self.spelling.likeness(self.spelling.weigh([fragments(text)]))[0]
        is_foreign = is_chinese(text) != self.is_chinese
        weight = MEANING_ACROSS_LANGUAGES if is_foreign else MEANING
        log_odds = weight * meaning + RARE_WORD * rare + VAGUE_WORD * vague + SPELLING * spelling
        log_odds[1:] += WORD_OF_STEP_BEFORE * rare[:-1].clip(max=1)
        if telling := words - VAGUE:
            known = len(telling & self.vocabulary) / len(telling)
            relevance = meaning.max() + KNOWN_WORDS * known - ASIDE * (asides() @ vector).max()
        else:
            # "I put them in" names nothing, and is about the task all the same.
            relevance = RELEVANT if words & HANDLING else 0
        return Evidence(log_odds, float(relevance), bool(AGAIN.search(fold(text))))

    def sharing(self, words: set[str]) -> Vector:
        """For each step, how many of the words it has. One that other steps have counts less."""
        count = len(self.words)
        has = np.array([[word in known for word in words] for known in self.words], float)
        return has @ (np.log((count + 1) / has.sum(axis=0).clip(1)) / np.log(count + 1))


def phrases_of(step: Step) -> list[str]:
    sentences = SENTENCE_END.split(step.description)
    phrases = [step.description, step.title, *step.visual_cues, *step.completion_indicators]
    return list(dict.fromkeys(filter(None, map(str.strip, phrases + sentences))))[:MAX_PHRASES]


def meaning_of(text: str) -> Vector:
    """Without what all sentences have in common."""
    return unit(embed(text) - ordinary(ORDINARY_SENTENCES)[0])


@cache
def asides() -> Vector:
    return np.array([meaning_of(aside) for aside in ASIDES])
