"""Settles the phrases that could mean several things, by the words around them."""

import re
from dataclasses import replace

from inference.text import fold
from talent import fields
from talent.parsing.glossary import programming_languages, spellings_of
from talent.parsing.lexicon import Lexicon
from talent.parsing.tokens import Sense, Token, Word, at
from talent.parsing.units import key_of
from talent.search.table import Table

# After a title, these make it that of whoever is hiring: "my manager wants…".
WANTING = re.compile(r" (?:wants|asked|said|says|is looking)\b|想|说|希望|要找|在找")
BUILDERS = spellings_of("developer") | spellings_of("engineer")


def sense_in(token: Token, field: str) -> Sense | None:
    return next((s for s in token.senses if s.word == Word.VALUE and s.field == field), None)


def chosen(tokens: list[Token], query: str, table: Table, lexicon: Lexicon) -> list[Token]:
    tokens = [beside_its_field(tokens, place) for place in range(len(tokens))]
    tokens = [in_context(tokens, place, query) for place in range(len(tokens))]
    merged: list[Token] = []
    for token in tokens:
        both = merged and together(merged[-1], token, query, lexicon)
        merged.append(token.with_(merged.pop()).meaning(both) if both else token)
    return [as_noun(merged, place, query, table) for place in range(len(merged))]


def beside_its_field(tokens: list[Token], place: int) -> Token:
    """ "Education" in "the education industry", and "marketing" in "marketing skills"."""
    token = tokens[place]
    for side in (1, -1, -2):
        neighbour = at(tokens, place + side)
        if neighbour.word == Word.FIELD and (sense := sense_in(token, neighbour.field)):
            return token.meaning(sense)
    return token


def in_context(tokens: list[Token], place: int, query: str) -> Token:
    token, before, after = tokens[place], at(tokens, place - 1), at(tokens, place + 1)
    text, next_text = token.text(query).lower(), after.text(query)
    is_followed_by_people = after.word == Word.PERSONS or after.field == fields.TITLE
    if token.word == Word.VALUE and token.field == fields.COUNTRY and next_text in ("人", "籍"):
        return token.with_(after).meaning(Word.PROTECTED)
    if (
        token.field == fields.TITLE
        and WANTING.match(fold(query), token.end)
        and before.word != Word.FIND
    ):
        return token.meaning(Word.FILLER)
    # "German developers" are a nationality, where "German speakers" are not.
    if token.word == Word.VALUE and token.field == fields.LANGUAGES and text.isascii():
        is_spoken = before.field == fields.LANGUAGES or "speaker" in next_text
        if is_followed_by_people and next_text.isascii() and not is_spoken:
            return token.meaning(Word.PROTECTED)
    # 比較 is "compare" before people, and "rather" before anything else.
    if text in ("比较", "比較") and any(each.word in POINTING for each in tokens):
        is_degree = after.word in (Word.HIGH, Word.LOW, Word.FIELD) or next_text in (
            "有",
            "会",
            "會",
        )
        return token if is_degree else token.meaning(Word.COMPARE)
    return token


POINTING = {Word.PLACE, Word.NAME, Word.PRONOUN, Word.THESE, Word.TOP, Word.UNKNOWN, Word.NUMBER}


def together(first: Token, second: Token, query: str, lexicon: Lexicon) -> Sense | None:
    """ "Senior" and "designer" must be words of the same title."""
    if first.word == second.word == Word.FIELD and first.field == second.field:
        return first.sense if first.sense.detail else second.sense
    if key_of(first.text(query)) in programming_languages() and first.field == fields.SKILLS:
        return None
    for sense in second.senses if Word.VALUE in (first.word, second.word) else ():
        other = sense_in(first, sense.field)
        if not (other and sense.is_part and other.is_part):
            continue
        values = sense.values & other.values
        if not values and key_of(second.text(query)) in BUILDERS:
            # A pool may have "Backend Developer" for the user's "backend engineer".
            alike = (each for key in BUILDERS for each in lexicon.parts.get(key, ()))
            values = other.values & {
                v for each in alike if each.field == sense.field for v in each.values
            }
        is_sure = first.word == second.word and first.field == second.field == fields.TITLE
        if values or is_sure:
            return replace(sense, values=frozenset(values))
    return None


def as_noun(tokens: list[Token], place: int, query: str, table: Table) -> Token:
    """ "Python developers" are whoever knows Python, and so is "engineers" in a pool of developers."""
    token = tokens[place]
    key = key_of(token.text(query))
    if token.field != fields.TITLE or key not in BUILDERS:
        return token
    titles = table.choices.get(fields.TITLE, {})
    developers = table.holding(fields.TITLE, [t for t in titles if "developer" in t.lower()])
    are_most = 2 * developers.sum() > table.known.get(fields.TITLE, table.nobody()).sum()
    has_skill = any(each.word == Word.VALUE and each.field == fields.SKILLS for each in tokens)
    is_loose = key in spellings_of("developer") and (has_skill or not token.sense.values)
    return token.meaning(Word.PERSONS) if are_most or is_loose or not titles else token
