"""Makes conditions of values, amounts and fields, and reports what cannot become one."""

import re
from dataclasses import dataclass

from inference.text import fold
from talent import fields
from talent.fields import Kind
from talent.parsing import measures
from talent.parsing.amounts import Amount
from talent.parsing.field_words import STUDY
from talent.parsing.request import Request
from talent.parsing.tokens import Sense, Token, Word, at, past
from talent.search.criteria import Criterion, Has, Range
from talent.search.table import Table

# A bare number of this size is an age, and a smaller one a headcount.
AGES = range(18, 76)
LINKS = (Word.AND, Word.OR, Word.COMMA)
JOINERS = (*LINKS, Word.STOP, Word.NOT)
ORIGINS = (fields.COUNTRY, fields.CITY, fields.LANGUAGES)
SET_TO = re.compile(r" ?[=:] ?(?:y|yes|true|n|no|false|[是有否无])(?![a-z])")
SET_TO_NO = re.compile(r" ?[=:] ?(?:n|no|false|[否无])(?![a-z])")
DEGREES = (Word.HIGH, Word.LOW)
# With no number, these ask for something that cannot be filtered by.
VAGUE = ("high", "low", "least")


@dataclass
class Conditions:
    """Each step swaps some of the tokens for a condition, or for filler once they are used."""

    tokens: list[Token]
    amounts: dict[Token, Amount]
    query: str
    table: Table
    request: Request

    def build(self) -> list[Token]:
        for step in (self.bind_amount, self.refuse, self.bind_field, self.bind_value):
            for place in range(len(self.tokens)):
                step(place)
            self.tokens = [token for token in self.tokens if token.word != Word.FILLER]
        return self.tokens

    def settle(self, place: int, criterion: Criterion | None, *used: int) -> None:
        """With no criterion, or one on a field that the pool lacks, the words are reported."""
        whole = self.tokens[place].with_(*(self.tokens[each] for each in used))
        if criterion is None or criterion.field not in ("", *self.table.kinds):
            self.request.unresolved.append(whole.text(self.query))
            criterion = None
        for each in used:
            self.tokens[each] = self.tokens[each].meaning(Word.FILLER)
        self.tokens[place] = whole.meaning(Sense(Word.CONDITION, criterion=criterion))

    def bind_amount(self, place: int) -> None:
        token = self.tokens[place]
        if (amount := self.amounts.get(token)) is None:
            return
        beside = measures.field_beside(self.tokens, place, amount, self.table)
        is_revision = (self.request.replaces or self.request.widens) and amount.unit != "count"
        if amount.unit != "age" and beside is not None:
            field = self.tokens[beside].field
            self.share(beside, amount)
            amount = measures.per_period(amount, self.tokens[beside].text(self.query), self.table)
            self.settle(place, measures.range_of(field, amount), beside)
        elif amount.unit != "age" and (field := self.implied_field(place, amount)):
            self.settle(place, measures.range_of(field, amount))
        elif self.is_personal(place, amount, is_revision=is_revision):
            self.tokens[place] = token.meaning(Word.PROTECTED)
        elif is_revision:
            self.settle(place, measures.range_of("", amount))
        elif (
            amount.is_bounded or amount.unit not in ("", "count") or amount.figures[0] >= AGES.start
        ):
            self.settle(place, None)
        else:
            self.tokens[place] = token.meaning(Word.FILLER)

    def is_personal(self, place: int, amount: Amount, *, is_revision: bool) -> bool:
        beside = (at(self.tokens, place + side).sense.detail for side in (-1, 1))
        is_bare_age = amount.is_bounded and not amount.unit and amount.figures[0] in AGES
        return amount.unit == "age" or "attribute" in beside or (is_bare_age and not is_revision)

    def implied_field(self, place: int, amount: Amount) -> str:
        """By its unit, or else from the amount that it is joined to: "over 3 but under 8 years"."""
        if (field := measures.field_by_unit(amount, self.table)) or not amount.sign:
            return field
        for step in (-1, 1):
            token = at(self.tokens, past(self.tokens, place, step, JOINERS))
            if other := self.amounts.get(token):
                field = measures.field_by_unit(other, self.table)
            elif isinstance(token.criterion, Range):
                field = token.criterion.field
            is_years = field == fields.YEARS and amount.figures[0] < AGES.start
            if is_years or field.startswith(fields.TRAIT):
                return field
        return ""

    def share(self, place: int, amount: Amount) -> None:
        """ "Teamwork and leadership above 80" is said of both."""
        degree, other, link = (at(self.tokens, place - distance) for distance in (3, 2, 1))
        is_bare = degree.word not in DEGREES and not other.sense.detail
        if self.tokens[place].is_trait and link.word in LINKS and other.is_trait and is_bare:
            self.share(place - 2, amount)
            self.settle(place - 2, measures.range_of(other.field, amount))

    def refuse(self, place: int) -> None:
        tokens, token = self.tokens, self.tokens[place]
        if token.word != Word.PROTECTED:
            return
        for side in (place + 1, place - 1) if token.sense.detail == "attribute" else ():
            value = at(tokens, side)
            if value.is_value(*ORIGINS) or value.word in (Word.UNKNOWN, Word.PROTECTED):
                token, tokens[side] = token.with_(value), value.meaning(Word.FILLER)
                break
        self.request.refused.append(token.text(self.query))
        tokens[place] = token.meaning(Word.CONDITION)

    def bind_field(self, place: int) -> None:
        token = self.tokens[place]
        if token.word != Word.FIELD or token.field == fields.TRAIT:
            return
        field, pole, degree = token.field, token.sense.detail, self.degree_of(place)
        used = [] if degree is None else [degree]
        if token.is_trait:
            says_low = degree is not None and self.tokens[degree].word == Word.LOW
            low, high = Range(field=field, high=fields.LOW), Range(field=field, low=fields.HIGH)
            self.settle(place, low if says_low != (pole == "low") else high, *used)
        elif self.table.kinds.get(field) == Kind.FLAG:
            wanted = int(not SET_TO_NO.match(fold(self.query), token.end))
            self.settle(place, Range(field=field, low=wanted, high=wanted), *self.flag_value(place))
        elif any(introduces(token, at(self.tokens, place + side)) for side in (-1, 1)):
            self.tokens[place] = token.meaning(Word.FILLER)
        elif pole == "degree":
            self.settle(place, Range(field=field, low=fields.BACHELOR))
        elif measures.is_numeric(token, self.table) and (used or pole in VAGUE):
            self.settle(place, None, *used)

    def flag_value(self, place: int) -> list[int]:
        """The places of the "= no" of "own car = no"."""
        match = SET_TO.match(fold(self.query), self.tokens[place].end)
        following = range(place + 1, len(self.tokens))
        return [near for near in following if match and self.tokens[near].end <= match.end()]

    def degree_of(self, place: int) -> int | None:
        """English says "strong" before the trait, and Chinese after."""
        is_english = self.tokens[place].text(self.query).isascii()
        sides = (place - 1, place + 1) if is_english else (place + 1, place - 1)
        return next((side for side in sides if at(self.tokens, side).word in DEGREES), None)

    def bind_value(self, place: int) -> None:
        token = self.tokens[place]
        if token.word == Word.UNKNOWN or token.sense.detail == "date":
            self.settle(place, None)
        elif token.word == Word.VALUE:
            values = tuple(sorted(token.sense.values))
            self.settle(place, Has(field=token.field, values=values, words=token.text(self.query)))


def introduces(field: Token, neighbour: Token) -> bool:
    """As in "a master's degree", and "experienced in Python"."""
    if neighbour.criterion:
        subject = neighbour.criterion.field
        return subject == field.field or (field.field, subject) == (fields.YEARS, "text")
    # "A degree in business" asks for the subject.
    if field.field == fields.EDUCATION and neighbour.word == Word.VALUE:
        return bool(STUDY.search(fold(neighbour.field)))
    is_experience = field.field == fields.YEARS and neighbour.field != fields.TITLE
    return neighbour.word == Word.VALUE and (neighbour.field == field.field or is_experience)
