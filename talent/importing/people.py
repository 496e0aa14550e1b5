"""Turns a row into a candidate, or says why it cannot be one."""

from collections.abc import Sequence
from functools import lru_cache, partial
from typing import Any

from django.utils.translation import gettext as _

from core.text import storable
from inference.text import HAN_CHARACTER, fold
from talent import fields
from talent.education import level_of
from talent.fields import Kind
from talent.importing import cells, contacts, locations, numbers
from talent.importing.columns import Column
from talent.importing.headers import Target
from talent.importing.identity import layout_of
from talent.importing.protected import without_protected
from talent.importing.tables import Row
from talent.models import Candidate

MAX_LENGTH = {Target.TEXT: 100_000, Target.SKILLS: 10_000, Target.EXTRA: 100_000, Target.PHONE: 50}
MAX_LENGTH |= dict.fromkeys([Target.TITLE, Target.LANGUAGES, Target.EDUCATION, Target.URL], 1000)
SHORT = 200
MAX_YEARS = 80
# Marks a row whose text stated something protected.
REDACTED = "redacted"


class Reader:
    def __init__(self, columns: Sequence[Column]) -> None:
        self.has_countries = any(column.target == Target.COUNTRY for column in columns)
        self.width = len(columns)
        self.layout = layout_of([column.header for column in columns])
        self.kinds = {key: kind for key, (_label, kind) in fields.STANDARD.items()}
        self.kinds |= {column.key: column.kind for column in columns if column.key}
        # Most columns repeat a few values.
        self.columns = [
            (place, column, lru_cache(maxsize=256)(partial(read_cell, column)))
            for place, column in enumerate(columns)
            if column.target != Target.IGNORE
        ]

    def read(self, row: Row) -> tuple[Candidate, bool]:
        """Also whether any of their text was left out. Raises `ValueError` with the reason."""
        if row.fault:
            raise ValueError(row.fault)
        if any(map(str.strip, row.cells[self.width :])):
            raise ValueError(_("This row has more cells than there are headers."))
        found: dict[str, Any] = {}
        for place, column, read in self.columns:
            try:
                told = read(row.cells[place]) if place < len(row.cells) else {}
            except ValueError as error:
                raise ValueError(f"{column.header}: {error}") from None
            for key, value in told.items():
                found[key] = found.get(key, []) + value if isinstance(value, list) else value
        is_redacted = found.pop(REDACTED, False)
        if found.keys() <= {Target.ID}:
            raise ValueError(_("This row says nothing about anyone."))
        return self.person_of(found), is_redacted

    def person_of(self, found: dict[str, Any]) -> Candidate:
        given, family = found.get(Target.FIRST_NAME, ""), found.get(Target.LAST_NAME, "")
        is_chinese = HAN_CHARACTER.match(given) and HAN_CHARACTER.match(family)
        name = found.get(Target.NAME) or (family + given if is_chinese else f"{given} {family}")
        # A column of countries is surer than what a city's name suggests, even where it is blank.
        if not self.has_countries and Target.LOCATION in found:
            found[fields.COUNTRY] = found[Target.LOCATION]
        values = {key: without_repeats(value) for key, value in found.items() if key in self.kinds}
        return Candidate(
            external_id=found.get(Target.ID, ""),
            name=name.strip()[:SHORT],
            email=found.get(Target.EMAIL, ""),
            phone=found.get(Target.PHONE, ""),
            url=found.get(Target.URL, ""),
            text="\n".join(found.get(Target.TEXT, ())),
            values=values,
            layout=self.layout,
        )


def without_repeats(value: Any) -> Any:
    if not isinstance(value, list) or len(value) == 1:
        return value
    first: dict[str, str] = {}
    for item in value:
        first.setdefault(fold(item), item)
    return list(first.values())


def read_cell(column: Column, cell: str) -> dict[str, Any]:
    """What it tells, by key or by target."""
    cell = storable(cell.strip("\0").strip())
    if cells.is_missing(cell):
        is_no = column.kind == Kind.FLAG and fold(cell) == "无"
        return {column.key: False} if is_no else {}
    if len(cell) > (limit := MAX_LENGTH.get(column.target, SHORT)):
        raise ValueError(_("This is longer than %s characters.") % limit)
    lawful = cell
    if column.target in (Target.TEXT, Target.EXTRA) and column.kind in (Kind.TEXT, Kind.CHOICE):
        lawful = without_protected(cell).strip()
    told = meaning_of(column, lawful) if lawful else {}
    told |= {REDACTED: True} if lawful != cell else {}
    return {key: value for key, value in told.items() if value not in (None, "", [], [None])}


def meaning_of(column: Column, cell: str) -> dict[str, Any]:
    match target := column.target:
        case Target.EMAIL:
            return {target: contacts.read_email(cell)}
        case Target.URL:
            return {target: contacts.read_url(cell)}
        case Target.ID | Target.PHONE:
            return {target: cell.removesuffix(".0")}  # As a data frame saves whole numbers.
        case Target.TEXT:
            return {target: [cell]}
        case Target.LOCATION | Target.CITY:
            places = [locations.read_location(place) for place in cells.read_list(cell)]
            return {
                fields.CITY: [city for city, _country in places if city],
                Target.LOCATION: [country for _city, country in places if country],
            }
        case Target.COUNTRY:
            return {fields.COUNTRY: list(map(locations.read_country, cells.read_list(cell)))}
        case Target.LANGUAGES:
            return {fields.LANGUAGES: locations.read_languages(cell)}
        case Target.EDUCATION:
            return {fields.DEGREE: cell, fields.EDUCATION: level_of(cell)}
        case Target.YEARS:
            return {fields.YEARS: within(numbers.read_years(cell, column.decimal_mark), MAX_YEARS)}
        case Target.SALARY:
            return {fields.SALARY: within(numbers.read_number(cell, column.decimal_mark), 10**12)}
        case Target.TRAIT:
            return {column.key: within(numbers.read_number(cell, column.decimal_mark), 100)}
        case Target.TITLE | Target.SKILLS | Target.EXTRA:
            return {column.key or target.value: value_of(column, cell)}
    return {target: " ".join(cell.split())}


def value_of(column: Column, cell: str) -> Any:
    match column.kind:
        case Kind.NUMBER:
            return numbers.read_number(cell, column.decimal_mark)
        case Kind.FLAG:
            return cells.read_flag(cell)
        case Kind.TEXT:
            return cell
    return cells.read_list(cell, at_commas=column.has_comma_lists, whole=column.items_with_commas)


def within(number: float, most: int) -> float:
    if not 0 <= number <= most:
        cause = _("%(number)s is not between 0 and %(most)s.")
        raise ValueError(cause % {"number": number, "most": most})
    return number
