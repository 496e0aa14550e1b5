"""Joins numbers to their bounds and fields: "at least five years", "八萬以下", "60-80k"."""

from dataclasses import dataclass

from talent import fields
from talent.fields import Kind
from talent.parsing.tokens import Sense, Token, Word, at
from talent.search.criteria import Criterion, Range
from talent.search.table import Table

DAYS_IN = {"days": 1, "weeks": 7, "months": 30, "years": 360}
TIME_LABELS = {
    "days": "day 天 日 notice",
    "weeks": "week 周 週",
    "months": "month 月",
    "years": "year 年",
}
# A bare number of this size is an age, and one above it a salary.
AGES, SALARIES_FROM = range(18, 76), 1000
ROUGHLY = 0.15
DEFAULT_SIGNS = {fields.SALARY: "<=", fields.EDUCATION: "=", fields.YEARS: ">="}
# What may stand between a field and its number.
BETWEEN = {
    Word.HIGH,
    Word.LOW,
    Word.NOT,
    Word.MUST,
    Word.INSTEAD,
    Word.WIDEN,
    Word.FILTER,
    Word.UP_TO,
    Word.AMONG,
}
JOINERS = {Word.AND, Word.OR, Word.STOP, Word.COMMA, Word.NOT}


@dataclass(frozen=True)
class Amount:
    """The last number has the unit."""

    numbers: tuple[Sense, ...]
    sign: str

    @property
    def unit(self) -> str:
        return self.numbers[-1].unit or self.numbers[0].unit

    @property
    def figures(self) -> list[float]:
        """In "60-80k", both are thousands."""
        scale = self.numbers[-1].scale
        return [n.figure * (scale if n.figure < SALARIES_FROM else 1) for n in self.numbers]


def amounts_in(tokens: list[Token], query: str) -> tuple[list[Token], dict[Token, Amount]]:
    """The tokens with each amount as one."""
    joined: list[Token] = []
    amounts, place = {}, 0
    while place < len(tokens):
        token, place = tokens[place], place + 1
        if token.word != Word.NUMBER:
            joined.append(token)
            continue
        numbers, sign, link = [token.sense], token.sense.detail, at(tokens, place)
        says_between = (
            "between" in query[: token.start].lower()[-12:] or "之" in query[token.end :][:14]
        )
        is_link = link.word == Word.UP_TO or (link.word == Word.AND and says_between)
        if is_link and at(tokens, place + 1).word == Word.NUMBER:
            numbers.append(tokens[place + 1].sense)
            token, place = token.with_(tokens[place + 1]), place + 2
        if at(joined, len(joined) - 1).word in (Word.BOUND, *SUPERLATIVE_SIGNS):
            before = joined[-1]
            if before.word == Word.BOUND or (token.sense.unit not in ("", "count")):
                sign = before.sense.detail or SUPERLATIVE_SIGNS[before.word]
                token = token.with_(joined.pop())
        # The field may come first: "5 years of experience or more".
        skip = at(tokens, place).word == Word.FIELD
        if (after := at(tokens, place + skip)).word == Word.BOUND_AFTER:
            sign, tokens = after.sense.detail, [t for t in tokens if t is not after]
        amounts[token] = Amount(tuple(numbers), sign)
        joined.append(token)
    return joined, amounts


# 最多 is "the most", but before an amount it is "at most".
SUPERLATIVE_SIGNS = {Word.MOST: "<=", Word.LEAST: ">="}


def is_numeric(token: Token, table: Table) -> bool:
    kind = table.kinds.get(token.field) or fields.STANDARD.get(token.field, ("", ""))[1]
    return token.word == Word.FIELD and kind == Kind.NUMBER


def unit_of(field: str) -> str:
    label = fields.label_of(field).lower() if field.startswith(fields.EXTRA) else ""
    named = (
        unit
        for unit, words in reversed(TIME_LABELS.items())
        if any(w in label for w in words.split())
    )
    return {fields.YEARS: "years", fields.SALARY: "money"}.get(field) or next(named, "")


def suits(field: str, amount: Amount) -> bool:
    if level_of := amount.numbers[0].field:
        return field == level_of
    own = unit_of(field)
    if field == fields.EDUCATION or not amount.unit:
        return field != fields.EDUCATION
    if amount.unit in DAYS_IN:
        return own in DAYS_IN and (
            amount.unit == own or "years" not in (amount.unit, own) or amount.unit == "months"
        )
    return own == amount.unit or (field.startswith(fields.EXTRA) and not own)


def field_beside(tokens: list[Token], place: int, amount: Amount, table: Table) -> int | None:
    """The place of the field that the amount is of. A column's own name beats "experience"."""
    found = []
    for step in (-1, 1):
        near = place + step
        while at(tokens, near).word in BETWEEN:
            near += step
        while is_numeric(at(tokens, near), table):
            found += [near] if suits(tokens[near].field, amount) else []
            near += step
    return min(found, key=lambda near: tokens[near].field == fields.YEARS, default=None)


def field_by_unit(amount: Amount, table: Table) -> str:
    if amount.numbers[0].field or amount.unit in ("years", "money"):
        return amount.numbers[0].field or (
            fields.YEARS if amount.unit == "years" else fields.SALARY
        )
    if amount.unit in DAYS_IN:
        timed = [key for key in table.figures if unit_of(key) in ("days", "weeks", "months")]
        return timed[0] if len(timed) == 1 else ""
    return fields.SALARY if amount.figures[-1] >= SALARIES_FROM else ""


def range_of(field: str, amount: Amount) -> Criterion:
    figures, own = amount.figures, unit_of(field)
    if amount.unit in DAYS_IN and own in DAYS_IN:
        figures = [figure * DAYS_IN[amount.unit] / DAYS_IN[own] for figure in figures]
    low, high = min(figures), max(figures)
    is_wait = own in ("days", "weeks", "months")
    sign = amount.sign or DEFAULT_SIGNS.get(field, "<=" if is_wait else ">=" if field else "=")
    if len(figures) > 1 or sign == "=":
        return Range(field=field, low=low, high=high)
    if sign == "~":
        margin = max(1, round(ROUGHLY * low))
        return Range(field=field, low=low - margin, high=high + margin)
    bound = {"low" if sign.startswith(">") else "high": low}
    return Range(field=field, is_strict=len(sign) == 1, **bound)
