"""Which field an amount measures, and the range that it then makes."""

import re
from dataclasses import replace

from inference.text import fold
from talent import fields
from talent.fields import Kind
from talent.parsing.amounts import THOUSAND, Amount
from talent.parsing.field_words import FIELDS
from talent.parsing.tokens import Token, Word, at, past
from talent.parsing.units import key_of, keys_in
from talent.search.criteria import Range
from talent.search.table import Table

DAYS_IN = {"days": 1, "weeks": 7, "months": 30, "years": 360}
# Of these, as of a salary, less is better.
WAITS = ("days", "weeks", "months")
STANDARD_UNITS = {fields.YEARS: "years", fields.SALARY: "money"}
LABEL_UNITS = {
    "years": "year|年",
    "months": "month|月",
    "weeks": "week|[周週]",
    "days": "day|[天日]|notice",
}
PAY_PERIODS = {"month|月": 1, "annual|year|年": 12}
CALENDAR_YEARS = range(2001, 2050)
# How far "about" reaches.
ROUGHLY = 0.15
DEFAULT_SIGNS = {fields.SALARY: "<=", fields.EDUCATION: "=", "": "="}
# What may stand between a field and its number.
IN_BETWEEN = {
    *(Word.HIGH, Word.LOW, Word.NOT, Word.MUST, Word.INSTEAD),
    *(Word.WIDEN, Word.FILTER, Word.UP_TO, Word.AMONG),
}


def is_numeric(token: Token, table: Table) -> bool:
    kind = table.kinds.get(token.field) or fields.STANDARD.get(token.field, ("", ""))[1]
    return token.word == Word.FIELD and kind == Kind.NUMBER


def unit_of(field: str) -> str:
    if not field.startswith(fields.EXTRA):
        return STANDARD_UNITS.get(field, "")
    label = fields.label_of(field).lower()
    return next((unit for unit, words in LABEL_UNITS.items() if re.search(words, label)), "")


def suits(field: str, amount: Amount) -> bool:
    if amount.level_of or field == fields.EDUCATION:
        return field == amount.level_of
    own = unit_of(field)
    if amount.unit in WAITS:
        return own in WAITS or (own, amount.unit) == ("years", "months")
    is_open = field.startswith(fields.EXTRA) and not own and amount.unit != "years"
    return amount.unit in ("", own) or is_open


def field_beside(tokens: list[Token], place: int, amount: Amount, table: Table) -> int | None:
    """The place of the field that is named with it. A column's own name beats "experience"."""
    found = []
    for step in (-1, 1):
        near = past(tokens, place, step, IN_BETWEEN)
        while is_numeric(at(tokens, near), table):
            found += [near] if suits(tokens[near].field, amount) else []
            near += step
    return min(found, key=lambda near: tokens[near].field == fields.YEARS, default=None)


def field_by_unit(amount: Amount, table: Table) -> str:
    if amount.unit in WAITS:
        timed = [key for key in table.figures if unit_of(key) in WAITS]
        return timed[0] if len(timed) == 1 else ""
    if amount.unit == "years":
        return fields.YEARS
    is_large = amount.figures[-1] >= THOUSAND and amount.figures[-1] not in CALENDAR_YEARS
    is_money = amount.unit == "money" or is_large
    return amount.level_of or (fields.SALARY if is_money else "")


def range_of(field: str, amount: Amount) -> Range:
    figures, own = amount.figures, unit_of(field)
    if amount.unit in DAYS_IN and own in DAYS_IN:
        figures = [figure * DAYS_IN[amount.unit] / DAYS_IN[own] for figure in figures]
    low, high = min(figures), max(figures)
    sign = amount.sign or DEFAULT_SIGNS.get(field, "<=" if own in WAITS else ">=")
    if len(figures) > 1 or sign == "=":
        return Range(field=field, low=low, high=high)
    if sign == "~":
        margin = max(1, round(ROUGHLY * low))
        return Range(field=field, low=low - margin, high=high + margin)
    if sign.startswith(">"):
        return Range(field=field, low=low, is_strict=sign == ">")
    return Range(field=field, high=high, is_strict=sign == "<")


def per_period(amount: Amount, words: str, table: Table) -> Amount:
    """A yearly salary that is asked of a column of monthly ones, or the other way round."""
    header = " ".join(table.headers.get(fields.SALARY, []))
    asked, held = (
        next((months for sign, months in PAY_PERIODS.items() if re.search(sign, fold(text))), None)
        for text in (words, header)
    )
    if not (asked and held and key_of(words) in keys_in(FIELDS[fields.SALARY])):
        return amount
    numbers = (
        replace(amount.numbers[-1], figure=each * held / asked, scale=1) for each in amount.figures
    )
    return replace(amount, numbers=tuple(numbers))
