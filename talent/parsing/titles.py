"""Words that are parts of the same value: "senior" and "designer" must be in one title."""

from dataclasses import replace

from talent import fields
from talent.parsing.glossary import programming_languages, spellings_of
from talent.parsing.lexicon import Lexicon
from talent.parsing.tokens import Sense, Token, Word
from talent.parsing.units import key_of
from talent.search.table import Table

DEVELOPERS = spellings_of("developer")
BUILDERS = DEVELOPERS | spellings_of("engineer")


def with_titles_joined(
    tokens: list[Token], query: str, table: Table, lexicon: Lexicon
) -> list[Token]:
    merged: list[Token] = []
    for token in tokens:
        both = merged and together(merged[-1], token, query, lexicon)
        merged.append(token.with_(merged.pop()).meaning(both) if both else token)
    has_skill = any(token.is_value(fields.SKILLS) for token in merged)
    return [
        token.meaning(Word.PERSONS) if means_anyone(token, query, table, has_skill) else token
        for token in merged
    ]


def together(first: Token, second: Token, query: str, lexicon: Lexicon) -> Sense | None:
    if first.word == second.word == Word.FIELD and first.field == second.field:
        return first.sense if first.sense.detail else second.sense
    # A "Python developer" knows Python, whatever their title.
    is_language = (
        first.field == fields.SKILLS and key_of(first.text(query)) in programming_languages()
    )
    if is_language or Word.VALUE not in (first.word, second.word):
        return None
    for sense in second.senses:
        other = first.value_in(sense.field)
        if other and other.is_part and sense.is_part:
            values = sense.values & other.values
            # A pool may have "Backend Developer" for the user's "backend engineer".
            if not values and key_of(second.text(query)) in BUILDERS:
                values = other.values & builders_in(lexicon)
            if values or (first.is_value(fields.TITLE) and second.is_value(fields.TITLE)):
                return replace(sense, values=values)
    return None


def builders_in(lexicon: Lexicon) -> set[str]:
    return {
        value for key in BUILDERS for sense in lexicon.parts.get(key, ()) for value in sense.values
    }


def means_anyone(token: Token, query: str, table: Table, has_skill: bool) -> bool:
    """ "Developers" does beside a skill, and so does "engineers" in a pool of developers."""
    key = key_of(token.text(query))
    if token.field != fields.TITLE or key not in BUILDERS:
        return False
    titles = table.choices.get(fields.TITLE, {})
    if not titles or (key in DEVELOPERS and (has_skill or not token.sense.values)):
        return True
    developers = table.holding(
        fields.TITLE, [each for each in titles if "developer" in each.lower()]
    )
    return bool(2 * developers.sum() > table.known[fields.TITLE].sum())
