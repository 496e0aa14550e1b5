"""Settles how each column of a file is read: what it is, and under which key it is kept."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import mean

from django.db.models import TextChoices
from django.utils.translation import gettext_lazy as _

from core.errors import InvalidInputError
from core.text import storable
from inference.text import fold_name
from talent import fields
from talent.fields import Kind
from talent.importing import cells
from talent.importing.headers import Target
from talent.importing.numbers import decimal_mark_in, is_number
from talent.importing.protected import are_protected, is_protected_header
from talent.importing.recognising import PREFERRED, propose, share
from talent.importing.tables import Row, Table

# Postcodes and the like only look like numbers.
CODE = re.compile(r"[0+]\d.*")


class Omission(TextChoices):
    PROTECTED = "protected", _("A protected attribute, which is never imported.")
    UNWANTED = "unwanted", _("You chose not to import it.")


@dataclass(frozen=True)
class Column:
    header: str
    target: Target
    samples: Sequence[str] = ()
    omission: Omission | None = None
    # These two are for traits and further columns.
    key: str = ""
    kind: Kind = Kind.CHOICE
    decimal_mark: str = ""
    has_comma_lists: bool = False
    items_with_commas: frozenset[str] = frozenset()


def columns_of(
    table: Table, sample: Sequence[Row], known: Mapping[str, str], mapping: Mapping[str, str]
) -> list[Column]:
    """`known` has the kinds of the pool's columns, and `mapping` the user's corrections."""
    if unknown := mapping.keys() - table.headers:
        raise InvalidInputError(_("The file has no column “%s”.") % storable(min(unknown)))
    values = {header: values_at(place, sample) for place, header in enumerate(table.headers)}
    lawful = {header: each for header, each in values.items() if not is_protected(header, each)}
    targets = dict(table.targets or propose(lawful))
    keys = {fold_name(key): key for key in known}
    for header, target in targets.items():
        if target == Target.EXTRA and fold_name(fields.TRAIT + header) in keys:
            targets[header] = Target.TRAIT
    correct(targets, {header: Target(mapping[header]) for header in mapping if header in lawful})
    return [
        column_of(header, targets[header], lawful[header], keys, known)
        if header in lawful
        else Column(header, Target.IGNORE, omission=Omission.PROTECTED)
        for header in table.headers
    ]


def values_at(place: int, rows: Sequence[Row]) -> list[str]:
    found = (row.cells[place].strip()[:1000] for row in rows if place < len(row.cells))
    return [storable(cell) for cell in found if not cells.is_missing(cell)]


def is_protected(header: str, values: Sequence[str]) -> bool:
    return is_protected_header(header) or are_protected(values)


def correct(targets: dict[str, Target], chosen: Mapping[str, Target]) -> None:
    """A column that loses its place to the user's choice is kept as a further column."""
    for target in PREFERRED:
        if list(chosen.values()).count(target) > 1:
            raise InvalidInputError(_("Only one column can be “%s”.") % target.label)
        if target in chosen.values():
            targets |= {header: Target.EXTRA for header in targets if targets[header] == target}
    targets |= chosen


def column_of(
    header: str,
    target: Target,
    values: Sequence[str],
    keys: Mapping[str, str],
    known: Mapping[str, str],
) -> Column:
    key, kind = "", Kind.CHOICE
    if target in (Target.TRAIT, Target.EXTRA):
        key = keys.get(fold_name(f"{target}:{header}"), f"{target}:{header}")
        kind = Kind.NUMBER if target == Target.TRAIT else Kind(known.get(key) or kind_of(values))
    return Column(
        header,
        target,
        samples=list(dict.fromkeys(values))[:3],
        omission=Omission.UNWANTED if target == Target.IGNORE else None,
        key=key,
        kind=kind,
        decimal_mark=decimal_mark_in(values),
        has_comma_lists=target == Target.SKILLS or cells.are_comma_lists(values),
        items_with_commas=cells.items_with_commas(values),
    )


def kind_of(values: Sequence[str]) -> Kind:
    if share(values, cells.is_flag) == 1:
        return Kind.FLAG
    if share(values, is_number) >= 0.9 and not any(map(CODE.fullmatch, values)):
        return Kind.NUMBER
    items = [item.encode() for value in values for item in cells.SEPARATOR.split(value)] or [b""]
    is_varied = 2 * len(set(items)) > len(items)
    is_prose = is_varied and mean(map(len, items)) > 50
    return Kind.TEXT if is_prose or max(map(len, items)) > cells.MAX_ITEM_LENGTH else Kind.CHOICE
