"""What each phrase can mean in one pool. Its values are the vocabulary."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from weakref import WeakKeyDictionary

from inference.text import fold, stem
from talent import fields, places
from talent.fields import Kind
from talent.parsing import field_words, fillers, glossary, protected
from talent.parsing.glossary import spellings_of
from talent.parsing.grammar_words import GRAMMAR
from talent.parsing.tokens import Sense, Word
from talent.parsing.units import key_of, key_of_units, keys_in, runs_of, units_of
from talent.parsing.values import names_of_values, parts_of_values
from talent.search.table import Table

Entries = Iterable[tuple[str, Sense]]

CAMEL_CASE = re.compile(r"(?<=[a-z])(?=[A-Z])|\(.*?\)")
AT_ONCE = keys_in(field_words.AT_ONCE)
LONGEST_LABEL_PART = 5
SHORTEST_STEM = 4


def listed(table: str, sense: Sense) -> Entries:
    return ((key, sense) for key in keys_in(table))


def gathered(*layers: Entries) -> dict[str, tuple[Sense, ...]]:
    senses: dict[str, dict[Sense, None]] = defaultdict(dict)
    for layer in layers:
        for key, sense in layer:
            senses[key][sense] = None
    return {key: tuple(found) for key, found in senses.items() if key}


@cache
def grammar() -> dict[str, tuple[Sense, ...]]:
    """These come before anything in the pool."""
    return gathered(
        listed(protected.ATTRIBUTES, Sense(Word.PROTECTED, detail="attribute")),
        listed(f"{protected.KINDS}, {protected.NATIONALITIES}", Sense(Word.PROTECTED)),
        *(listed(table, sense) for table, sense in GRAMMAR),
        [(",", Sense(Word.COMMA)), *((dash, Sense(Word.UP_TO)) for dash in "-–—")],
        listed(field_words.AT_ONCE, Sense(Word.NUMBER, unit="days")),
        listed(field_words.NOVICES, Sense(Word.NUMBER, figure=1, unit="years", detail="<")),
        listed(fillers.FUNCTION_WORDS, Sense(Word.FILLER)),
        *(listed(table, Sense(Word.FIELD, key)) for key, table in field_words.FIELDS.items()),
        *(
            listed(table, Sense(Word.FIELD, key, detail=pole))
            for (key, pole), table in field_words.POLES.items()
        ),
        *(
            listed(table, Sense(Word.NUMBER, fields.EDUCATION, figure=level))
            for level, table in field_words.LEVELS.items()
        ),
    )


@cache
def chatter() -> dict[str, tuple[Sense, ...]]:
    return gathered(listed(fillers.CHATTER, Sense(Word.FILLER)))


@cache
def common_knowledge() -> dict[str, tuple[Sense, ...]]:
    """Things that this pool may not have. To ask for one is to find nobody."""
    named = {fields.COUNTRY: places.country_names(), fields.LANGUAGES: places.language_names()}
    return gathered(
        *(
            [
                (key_of(name), Sense(Word.VALUE, field, frozenset([english])))
                for name, english in names.items()
            ]
            for field, names in named.items()
        ),
        (
            (key_of(name), Sense(Word.VALUE, fields.CITY, frozenset([city.name])))
            for name, city in places.cities().items()
            if len(name) > 4 or not name.isascii()
        ),
        listed(glossary.SKILLS, Sense(Word.VALUE, fields.SKILLS)),
        listed(glossary.JOBS, Sense(Word.VALUE, fields.TITLE, is_part=True)),
        # Kept whole, to be looked for in the free text.
        listed(glossary.OTHERS, Sense(Word.UNKNOWN, detail="listed")),
    )


def is_plain(key: str) -> bool:
    """Whether it could only be grammar or chatter."""
    return key in grammar() or key in chatter()


class Lexicon:
    def __init__(self, table: Table) -> None:
        self.named = gathered(trait_names(table), column_names(table), names_of_values(table))
        self.parts = gathered(parts_of_values(table, is_plain), label_parts(table))
        # "Relocating" for "relocation". Titles are left out, or "managed" would mean managers.
        self.stems = gathered(
            (stem(key), sense)
            for key, senses in (self.parts | self.named).items()
            for sense in senses
            if sense.field != fields.TITLE and len(stem(key)) >= SHORTEST_STEM
        )
        self.folded_names = list(map(fold, table.names))
        self.people: dict[str, list[int]] = defaultdict(list)
        for name, number in zip(table.names, table.numbers.tolist(), strict=True):
            self.people[key_of(name)].append(number)

    def senses(self, key: str, *, is_one_unit: bool) -> tuple[Sense, ...]:
        layers = [grammar(), self.named, chatter(), self.parts]
        # Where a pool has "immediately" as a value, it is not a number of days.
        layers.insert(0, self.named if key in AT_ONCE else {})
        found = [sense for layer in layers for sense in layer.get(key, ())]
        if not is_one_unit and key in self.people:
            found.append(Sense(Word.NAME, numbers=tuple(self.people[key])))
        return (*found, *common_knowledge().get(key, ()))


lexicons: WeakKeyDictionary[Table, Lexicon] = WeakKeyDictionary()


def lexicon_of(table: Table) -> Lexicon:
    if table not in lexicons:
        lexicons[table] = Lexicon(table)
    return lexicons[table]


def label_units(field: str) -> list[str]:
    return units_of(CAMEL_CASE.sub(" ", fields.header_of(field)))


def label_keys(field: str) -> list[str]:
    units = label_units(field)
    runs = runs_of(units, LONGEST_LABEL_PART)
    # One Chinese character says too little.
    return [key for start, end in runs if len(key := key_of_units(units[start:end])) > 1]


def trait_names(table: Table) -> Iterator[tuple[str, Sense]]:
    for field in (key for key in table.kinds if key.startswith(fields.TRAIT)):
        header = set(label_keys(field))
        for ends in field_words.TRAITS:
            for same, opposite in (ends, ends[::-1]):
                if header.intersection(keys_in(same)):
                    yield from listed(same, Sense(Word.FIELD, field))
                    yield from listed(opposite, Sense(Word.FIELD, field, detail="low"))


def column_names(table: Table) -> Iterator[tuple[str, Sense]]:
    for field, headers in table.headers.items():
        yield from ((key_of(header), Sense(Word.FIELD, field)) for header in headers)
    for field in table.kinds.keys() - fields.STANDARD.keys():
        for key in spellings_of(key_of_units(label_units(field))):
            yield key, Sense(Word.FIELD, field)


def label_parts(table: Table) -> Iterator[tuple[str, Sense]]:
    """ "Relocate" for "Willing to relocate", and 出差 for 可出差."""
    for field in sorted(table.kinds.keys() - fields.STANDARD.keys()):
        words = label_words(field) if table.kinds[field] != Kind.TEXT else []
        for start, end in runs_of(words, LONGEST_LABEL_PART):
            run = words[start:end]
            if not all(is_plain(key_of(word)) or len(word) == 1 for word in run):
                yield from (
                    (key, Sense(Word.FIELD, field)) for key in spellings_of(key_of(" ".join(run)))
                )


def label_words(field: str) -> list[str]:
    units = label_units(field)
    if all(unit.isascii() for unit in units):
        return units
    import rjieba  # Its dictionary takes 40 MB.

    return rjieba.cut("".join(units))
