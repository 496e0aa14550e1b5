"""Searching through the API among one user's 100,000 messages."""

import random
import time
from argparse import Namespace
from collections.abc import Iterator
from itertools import accumulate
from pathlib import Path
from string import ascii_lowercase

from benchmarks.report import Figure
from harness.client import Client
from harness.instance import NO_MODEL, Instance

MESSAGES, CONVERSATION_LENGTH = 100_000, 20
QUESTION_WORDS, REPLY_WORDS = 15, 120
VOCABULARY = 30_000
REPEATS = 5
TARGET_MS = 300


class Language:
    """Invented words, which are as unevenly common as real ones (Zipf's law)."""

    def __init__(self, letters: str, lengths: range, space: str) -> None:
        dice = random.Random(0)
        self.words = [
            "".join(dice.choices(letters, k=dice.choice(lengths))) for _ in range(VOCABULARY)
        ]
        self.weights = list(accumulate(1 / rank for rank in range(1, VOCABULARY + 1)))
        self.space = space

    def text(self, words: int) -> str:
        return self.space.join(random.choices(self.words, cum_weights=self.weights, k=words))


LATIN = Language(ascii_lowercase, range(3, 9), " ")
CHINESE = Language("".join(map(chr, range(0x4E00, 0x5E00))), range(2, 3), "")
QUERIES = {
    "The commonest word": LATIN.words[0],
    "The five commonest words": " ".join(LATIN.words[:5]),
    "A middling word": LATIN.words[300],
    "A rare word": LATIN.words[-1],
    "A common and a rare word": f"{LATIN.words[0]} {LATIN.words[-1]}",
    "Common words of two languages, never together": f"{LATIN.words[0]} {CHINESE.words[0]}",
    "A word that is nowhere": "nowheretobefound",
    "The commonest Chinese character": CHINESE.words[0][0],
    "The commonest Chinese word": CHINESE.words[0],
    "A rare Chinese word": CHINESE.words[-1],
}


def run(folder: Path, options: Namespace) -> Iterator[Figure]:
    with Instance(folder, **NO_MODEL) as instance:
        user = instance.start().add_user("bench")
        assistant = user.all("assistants")[0]["id"]
        for _ in range(10):
            instance.evaluate("benchmarks.chat_history.add", assistant, MESSAGES // 10)
        yield Figure("First search", timed(user, CHINESE.words[1]), "ms", TARGET_MS)
        for name, query in QUERIES.items():
            slowest = max(timed(user, query) for _ in range(REPEATS))
            yield Figure(f"{name}, slowest of {REPEATS}", slowest, "ms", TARGET_MS)


def timed(user: Client, query: str) -> float:
    began = time.perf_counter()
    user.call("GET", "conversations/search", params={"q": query})
    return 1000 * (time.perf_counter() - began)
