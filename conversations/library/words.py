"""What a message is found by, and what a query asks for.

Unlike recall, a search keeps small words and single characters: people look for what they typed.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import pairwise

from conversations.models import MAX_MESSAGE_LENGTH
from inference.text import HAN_RUN_OR_WORD, MAX_TERM_LENGTH, fold, stem

# A shorter word, such as "C" or "Go", is not taken for the start of a longer one.
LEAST_PREFIX = 3
# Drops apostrophes, and the accents that decomposing sets apart.
PLAIN = dict.fromkeys([ord("'"), *range(0x300, 0x370)])
# Every character that has another form lies here, but for a few historical ones.
COMMON_HAN = range(0x3400, 0xA000)


@lru_cache(maxsize=20_000)
def forms_of(word: str) -> tuple[str, str]:
    """As it was written, and stemmed."""
    word = unicodedata.normalize("NFD", word[:MAX_TERM_LENGTH])
    return word.translate(PLAIN), stem(word.partition("'s")[0].translate(PLAIN))


def pairs_of(run: str) -> list[str]:
    return ["".join(pair) for pair in pairwise(run)]


def tsvector_of(text: str) -> str:
    terms: set[str] = set()
    for run, word in set(HAN_RUN_OR_WORD.findall(fold(text[:MAX_MESSAGE_LENGTH]))):
        # Every character then begins a term, and can be found as a prefix.
        terms.update([*pairs_of(run), run[-1]] if run else forms_of(word))
    return " ".join(f"'{term}'" for term in terms if term)


@cache
def unfolded() -> dict[str, str]:
    """For a folded Chinese character, the others that fold to it."""
    variants: dict[str, str] = defaultdict(str)
    for character in map(chr, COMMON_HAN):
        if (folded := fold(character)) != character:
            variants[folded] += character
    return dict(variants)


@dataclass(frozen=True)
class Wanted:
    """A query's words and its runs of Chinese, folded. A match has them all."""

    words: tuple[str, ...]
    runs: tuple[str, ...]

    @classmethod
    def of(cls, query: str) -> "Wanted":
        found = dict.fromkeys(HAN_RUN_OR_WORD.findall(fold(query)))
        return cls(
            words=tuple(word for _run, word in found if word and all(forms_of(word))),
            runs=tuple(run for run, _word in found if run),
        )

    def __bool__(self) -> bool:
        return bool(self.words or self.runs)

    @property
    def tsquery(self) -> str:
        parts = []
        for written, stemmed in map(forms_of, self.words):
            wildcard = ":*" if len(written) >= LEAST_PREFIX else ""
            parts.append(f"('{written}'{wildcard} | '{stemmed}')")
        for run in self.runs:
            parts += [f"'{pair}'" for pair in pairs_of(run)] or [f"'{run}':*"]
        return " & ".join(parts)

    def patterns(self) -> Iterator[str]:
        """Nearly the same as Postgres regular expressions, for titles, which have no entries."""
        for word in self.words:
            written, stemmed = forms_of(word)
            forms = "|".join(map(re.escape, {word, written, stemmed}))
            # Not \m, for which Chinese next to a word is a part of it.
            ending = "" if len(written) >= LEAST_PREFIX else "(?![a-z0-9])"
            yield f"(?:^|[^a-z0-9])(?:{forms}){ending}"
        for run in self.runs:
            yield "".join(f"[{each}{unfolded().get(each, '')}]" for each in run)

    def spans(self, text: str) -> Iterator[tuple[int, int]]:
        """Where it is in the text, in order."""
        forms = list(map(forms_of, self.words))
        prefixes = tuple(written for written, _stem in forms if len(written) >= LEAST_PREFIX)
        whole = {form for both in forms for form in both}
        runs = re.compile("|".join(sorted(self.runs, key=len, reverse=True)))
        for token in HAN_RUN_OR_WORD.finditer(fold(text)):
            if token[2]:
                if any(each in whole or each.startswith(prefixes) for each in forms_of(token[0])):
                    yield token.span()
            elif self.runs:
                yield from (found.span() for found in runs.finditer(token.string, *token.span()))
