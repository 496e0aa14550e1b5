"""Joins numbers to their bounds: "at least five years", 「八萬以下」, "60-80k"."""

import re
from dataclasses import dataclass

from talent.parsing.tokens import Sense, Token, Word, at

# 最多 is "the most", but before an amount it is "at most".
SUPERLATIVE_SIGNS = {Word.MOST: "<=", Word.LEAST: ">="}
BETWEEN = re.compile("between|介[于於]|之[间間]", re.IGNORECASE)
THOUSAND = 1000


@dataclass(frozen=True)
class Amount:
    # One, or the two ends of a range.
    numbers: tuple[Sense, ...]
    sign: str

    @property
    def unit(self) -> str:
        return self.numbers[-1].unit or self.numbers[0].unit

    @property
    def level_of(self) -> str:
        """The field of which it is a level, as "master's" is of education."""
        return self.numbers[0].field

    @property
    def is_bounded(self) -> bool:
        return bool(self.sign) or len(self.numbers) > 1

    @property
    def figures(self) -> list[float]:
        """In "60-80k", both are thousands."""
        scale = self.numbers[-1].scale
        return [n.figure * (scale if n.figure < THOUSAND else 1) for n in self.numbers]


def amounts_in(tokens: list[Token], query: str) -> tuple[list[Token], dict[Token, Amount]]:
    """The tokens with each amount as one, and what those stand for."""
    links = (Word.UP_TO, Word.AND) if BETWEEN.search(query) else (Word.UP_TO,)
    done: list[Token] = []
    amounts, rest = {}, list(tokens)
    while rest:
        token = rest.pop(0)
        if token.word == Word.NUMBER:
            numbers = [token]
            if at(rest, 0).word in links and at(rest, 1).word == Word.NUMBER:
                numbers, rest = [token, rest[1]], rest[2:]
            sign = token.sense.detail
            if before := sign_before(at(done, len(done) - 1), token):
                sign, token = before, token.with_(done.pop())
            # The field may come first: "5 years of experience or more".
            if at(rest, after := int(at(rest, 0).word == Word.FIELD)).word == Word.BOUND_AFTER:
                sign = rest.pop(after).sense.detail
            token = token.with_(*numbers)
            amounts[token] = Amount(tuple(number.sense for number in numbers), sign)
        done.append(token)
    return done, amounts


def sign_before(word: Token, number: Token) -> str:
    if word.word == Word.BOUND:
        return word.sense.detail
    return SUPERLATIVE_SIGNS.get(word.word, "") if number.sense.unit not in ("", "count") else ""
