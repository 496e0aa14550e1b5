"""Reads a query as the fewest phrases that leave least of it unknown.

Taking the longest phrase first would read 從中國 as 從中, "among them", and a stray 國.
"""

import re
from bisect import bisect_left
from collections.abc import Iterator
from operator import attrgetter

from inference.text import HAN_CHARACTER, fold, stem
from talent.parsing import numbers
from talent.parsing.lexicon import Lexicon
from talent.parsing.tokens import Sense, Token, Word, at
from talent.parsing.units import MAX_PHRASE_UNITS, UNIT, key_of_units

UNKNOWN_COST = 10
DEGREES = (Word.HIGH, Word.LOW)
# After one of these, "go" is a verb and "us" is not a country.
BEFORE_A_VERB = re.compile(r"\b(?:to|let's|lets|can|we|i|please|now)\s+$")
# Jieba's tags for adverbs, conjunctions, prepositions, pronouns, particles, times and directions.
TONE_TAG = re.compile("[cdefprtuy].?")
START = attrgetter("start")
DENIAL = re.compile("[不没别无非未除勿]")


def scan(query: str, lexicon: Lexicon) -> list[Token]:
    folded = fold(query)
    units = list(UNIT.finditer(folded))
    best: dict[int, tuple[float, list[Token]]] = {len(units): (0, [])}
    for first in reversed(range(len(units))):
        options = (
            (cost_of(token) + best[after][0], -after, token)
            for after, token in readings(query, folded, units, first, lexicon)
        )
        cost, after, token = min(options, key=lambda option: option[:2])
        best[first] = (cost, [token, *best[-after][1]])
    return with_whole_words(best[0][1], folded)


def cost_of(token: Token) -> float:
    # A part of a value should not swallow the grammar around it for the sake of one phrase less.
    if token.sense == Sense(Word.UNKNOWN):
        return UNKNOWN_COST
    return 1.5 if token.sense.is_part or token.word == Word.UNKNOWN else 1


def readings(
    query: str, folded: str, units: list[re.Match[str]], first: int, lexicon: Lexicon
) -> Iterator[tuple[int, Token]]:
    """Each with the number of the unit that follows it."""
    start, texts = units[first].start(), []
    patterned = dict(reversed(list(numbers.senses_at(folded, start))))
    for after, unit in enumerate(units[first : first + MAX_PHRASE_UNITS], first + 1):
        texts.append(unit[0].strip())
        key = key_of_units(texts)
        senses = lexicon.senses(key, is_one_unit=len(texts) == 1)
        # Spaces are not part of a key, but "to go" is not Togo, nor "no SQL" NoSQL.
        if texts[0] in ("to", "no", "a", "i", "or") and len(texts) > 1:
            senses = tuple(sense for sense in senses if sense.word != Word.VALUE or sense.is_part)
        if unit.end() in patterned:
            senses = (
                *(s for s in senses if s.word == Word.FILLER and len(texts) > 1),
                patterned[unit.end()],
            )
        if len(texts) == 1:
            senses = as_typed(
                senses or unlisted(key, lexicon), query[:start], query[start : unit.end()]
            )
        if senses:
            yield after, Token(start, unit.end(), senses)


def unlisted(key: str, lexicon: Lexicon) -> tuple[Sense, ...]:
    if not any(map(str.isalnum, key)):
        return (Sense(Word.FILLER),)
    return lexicon.stems.get(stem(key)) or (Sense(Word.UNKNOWN),)


def as_typed(senses: tuple[Sense, ...], before: str, typed: str) -> tuple[Sense, ...]:
    """ "US", "IT" and "Go" are values where "us", "it" and "go" may not be."""
    values = tuple(sense for sense in senses if sense.word == Word.VALUE)
    plain = tuple(sense for sense in senses if sense.word == Word.FILLER)
    # As in "Portland, OR".
    if values and typed == "OR" and before.endswith((", ", "in ")):
        return values
    if not (values and plain and typed.isascii()):
        return senses
    if typed.lower() == "go":
        return plain if typed == "go" and BEFORE_A_VERB.search(before.lower()) else values
    is_country = typed == "us" and re.search(r"\b(?:the|in|from|or)\s+$|[^ -~]\s*$", before.lower())
    return values if (typed.isupper() and len(typed) > 1) or is_country else senses


def with_whole_words(tokens: list[Token], folded: str) -> list[Token]:
    """Joins unknown Chinese characters into words, and drops those that only set the tone."""
    if any(
        t.word in (Word.UNKNOWN, *DEGREES) and HAN_CHARACTER.match(folded, t.start) for t in tokens
    ):
        import rjieba  # Its dictionary takes 40 MB.

        start = 0
        for word, tag in rjieba.tag(folded, hmm=False):
            end = start + len(word)
            near = slice(*(bisect_left(tokens, edge, key=START) for edge in (start, end)))
            tokens[near] = as_one_word(tokens[near], start, end, tag, folded)
            start = end
    merged: list[Token] = []
    for token in tokens:
        if token.sense == Sense(Word.UNKNOWN) == at(merged, len(merged) - 1).sense:
            token = token.with_(merged.pop())
        merged.append(token)
    return merged


def as_one_word(tokens: list[Token], start: int, end: int, tag: str, folded: str) -> list[Token]:
    """The 會 of 會計 is not "can", if the 計 is unknown. Nor is the 差 of 出差 "poor"."""
    inside = [token for token in tokens if start <= token.start and token.end <= end]
    loose = [
        t
        for t in inside
        if t.sense == Sense(Word.UNKNOWN) or (t.end - t.start == 1 and t.word != Word.NOT)
    ]
    is_misread = (
        len(loose) == end - start > 1 and tag[0] in "nv" and any(t.word in DEGREES for t in loose)
    )
    if not (is_misread or any(token.sense == Sense(Word.UNKNOWN) for token in inside)):
        return tokens
    word = folded[start:end]
    is_tone = TONE_TAG.fullmatch(tag) and HAN_CHARACTER.match(word) and not DENIAL.search(word)
    return [
        t.meaning(Word.FILLER if is_tone else Word.UNKNOWN) if t in loose else t for t in tokens
    ]
