"""The phrases by which a pool's values can be named, whole or in part."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator

from inference.text import HAN_CHARACTER
from talent import fields
from talent.parsing.fillers import FUNCTION_WORDS
from talent.parsing.glossary import spellings_of, synonyms
from talent.parsing.numbers import DATE
from talent.parsing.regions import places_by_region
from talent.parsing.tokens import Sense, Word
from talent.parsing.units import key_of, key_of_units, keys_in, runs_of, units_of
from talent.places import STATES, country_names
from talent.search.table import Table

# A phrase that names values in several fields means the earliest, unless its neighbours say not.
PRECEDENCE = [fields.SKILLS, fields.COUNTRY, fields.CITY, fields.LANGUAGES, fields.TITLE]
VENDOR_OR_SUFFIX = re.compile(
    r"^(?:microsoft|ms|apache|adobe|amazon|google) |\.?js$| ?\(.*\)$|[市縣县]$| city$", re.I
)
ALTERNATIVES = re.compile(r"/| or ")
# Within a long value, what a "not" can deny.
CLAUSE = re.compile(r"[,;()，；（）]| / | but | and ")
DENIALS = {"not", "no", "never", "non", "without", "不", "未", "无", "非", "没"}
CONNECTIVES = {*keys_in(FUNCTION_WORDS), "or", "and", "to", "/", "&"}
LONGEST_PART = 6
MAX_INITIALS = 4
# Of a column with more kinds of value than this, only the commonest can be named in part.
MAX_VALUES_IN_PARTS = 5000


def choice_fields(table: Table) -> list[str]:
    return [key for key in dict.fromkeys([*PRECEDENCE, *table.choices]) if key in table.choices]


def names_of_values(table: Table) -> Iterator[tuple[str, Sense]]:
    """A title is never matched whole: "engineer" means every kind."""
    for field in choice_fields(table):
        exact: dict[str, set[str]] = defaultdict(set)
        loose: dict[str, set[str]] = defaultdict(set)
        for value in table.choices[field] if field != fields.TITLE else ():
            whole = {key_of(name) for name in [value, *other_names(table, field, value)]}
            if field in (fields.SKILLS, fields.CITY):
                whole.add(key_of(VENDOR_OR_SUFFIX.sub("", value)))
            for key in {each for name in whole for each in spellings_of(name)}:
                exact[key].add(value)
            for part in ALTERNATIVES.split(value) if field == fields.SKILLS else ():
                for key in spellings_of(key_of(part)):
                    loose[key].add(value)
        for key, values in (loose | exact).items():
            yield key, Sense(Word.VALUE, field, frozenset(values))
    for region, countries in places_by_region().items():
        yield key_of(region), Sense(Word.VALUE, fields.COUNTRY, countries)


def other_names(table: Table, field: str, value: str) -> list[str]:
    if field == fields.COUNTRY:
        return [name for name, english in country_names().items() if english == value]
    if field == fields.CITY:
        names = table.city_names.get(value, [])
        return [*names, *(f"{name}市" for name in names if HAN_CHARACTER.match(name))]
    return [STATES[value]] if value in STATES else []


def parts_of_values(table: Table, is_plain: Callable[[str], bool]) -> Iterator[tuple[str, Sense]]:
    """Where a part occurs in several columns, the one whose values it says most of comes first."""
    found: list[tuple[float, str, Sense]] = []
    for field in choice_fields(table):
        if field == fields.TITLE or field.startswith(fields.EXTRA):
            column = table.choices[field]
            holders: dict[str, dict[str, float]] = defaultdict(dict)
            for value in sorted(column, key=lambda value: -len(column[value]))[
                :MAX_VALUES_IN_PARTS
            ]:
                for part in parts_of(value, is_plain):
                    for key in spellings_of(part):
                        holders[key][value] = 1 if field == fields.TITLE else len(part) / len(value)
            for key, shares in holders.items():
                sense = Sense(Word.VALUE, field, frozenset(shares), is_part=True)
                found.append((max(shares.values()), key, sense))
    return ((key, sense) for _share, key, sense in sorted(found, key=lambda each: -each[0]))


def parts_of(value: str, is_plain: Callable[[str], bool]) -> Iterator[str]:
    """ "Not actively looking" has no part "actively looking"."""
    if DATE.match(value):
        return
    words = value.split()
    # "RN" for "Registered Nurse".
    if 1 < len(words) <= MAX_INITIALS and all(word.istitle() and word.isascii() for word in words):
        initials = "".join(word[0] for word in words).lower()
        yield from (
            () if is_plain(initials) or initials in synonyms() else (initials, f"{initials}s")
        )
    for clause in CLAUSE.split(value):
        units = units_of(clause)
        denial = next((place for place, unit in enumerate(units) if unit in DENIALS), len(units))
        for start, end in runs_of(units, LONGEST_PART):
            run = units[start:end]
            edges = {key_of_units(run[:1]), key_of_units(run[-1:])}
            is_too_little = len(run) == 1 and (HAN_CHARACTER.match(run[0]) or run[0].isdigit())
            is_chatter = 1 < len(run) < 3 and all(map(is_plain, run)) and run[0].isascii()
            is_chatter = is_chatter and key_of_units(run) not in synonyms()
            is_denied = start > denial or run[-1] in DENIALS
            if not (is_denied or edges & CONNECTIVES or is_too_little or is_chatter):
                yield key_of_units(run)
