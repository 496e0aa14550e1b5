"""Makes conditions of values, amounts and fields, and reports what cannot become one."""

from dataclasses import dataclass

from talent import fields
from talent.fields import Kind
from talent.parsing import amounts
from talent.parsing.amounts import Amount
from talent.parsing.request import Request
from talent.parsing.tokens import Sense, Token, Word, at
from talent.search.criteria import Criterion, Has, Range
from talent.search.table import Table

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
        tokens = self.tokens
        if (amount := self.amounts.get(tokens[place])) is None:
            return
        beside = amounts.field_beside(tokens, place, amount, self.table)
        is_attribute = any(at(tokens, place + side).sense.detail == "attribute" for side in (-1, 1))
        field = tokens[beside].field if beside is not None else self.implied_field(place, amount)
        is_revision = self.request.replaces or self.request.widens
        is_age = not (field or amount.unit or is_revision) and amount.figures[0] in amounts.AGES
        if (
            amount.unit == "age"
            or (is_attribute and beside is None and not field)
            or (is_age and (amount.sign or amount.numbers[1:]))
        ):
            tokens[place] = tokens[place].meaning(Word.PROTECTED)
        elif field or (is_revision and amount.unit != "count"):
            used = [] if beside is None else [beside]
            self.share(beside, amount)
            self.settle(place, amounts.range_of(field, amount), *used)
        elif amount.sign or amount.numbers[1:] or amount.unit not in ("", "count"):
            self.settle(place, None)
        else:
            # How many are wanted, or places in the list: "I need 3", "compare 1 and 3".
            tokens[place] = tokens[place].meaning(Word.FILLER)

    def implied_field(self, place: int, amount: Amount) -> str:
        """By its unit, or else from the amount that it is joined to: "over 3 but under 8 years"."""
        if field := amounts.field_by_unit(amount, self.table):
            return field
        for step in (-1, 1) if amount.sign else ():
            near = place + step
            while at(self.tokens, near).word in amounts.JOINERS and 0 <= near < len(self.tokens):
                near += step
            token = at(self.tokens, near)
            if isinstance(token.sense.criterion, Range) and token.sense.criterion.field.startswith(
                fields.TRAIT
            ):
                return token.sense.criterion.field
            other = self.amounts.get(token)
            field = (
                token.sense.criterion.field
                if isinstance(token.sense.criterion, Range)
                else other and amounts.field_by_unit(other, self.table)
            )
            if field == fields.YEARS and amount.figures[0] < amounts.AGES.start:
                return field
        return ""

    def share(self, beside: int | None, amount: Amount) -> None:
        """ "Teamwork and leadership above 80" is said of both."""
        while beside and self.tokens[beside].field.startswith(fields.TRAIT):
            link, other = at(self.tokens, beside - 1), at(self.tokens, beside - 2)
            is_bare = at(self.tokens, beside - 3).word not in DEGREES and not other.sense.detail
            if not (
                link.word in (Word.AND, Word.OR, Word.COMMA)
                and other.field.startswith(fields.TRAIT)
                and is_bare
            ):
                return
            beside -= 2
            self.settle(beside, amounts.range_of(other.field, amount))
            self.tokens[beside] = self.tokens[beside].meaning(
                Sense(Word.CONDITION, other.field, criterion=self.tokens[beside].sense.criterion)
            )

    def refuse(self, place: int) -> None:
        tokens, token = self.tokens, self.tokens[place]
        if token.word != Word.PROTECTED:
            return
        if token.sense.detail == "attribute":
            for side in (place + 1, place - 1):
                value = at(tokens, side)
                is_place = value.word == Word.VALUE and value.field in (
                    fields.COUNTRY,
                    fields.CITY,
                    fields.LANGUAGES,
                )
                if is_place or value.word in (Word.UNKNOWN, Word.PROTECTED):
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
        if field.startswith(fields.TRAIT):
            is_low = degree is not None and self.tokens[degree].word == Word.LOW
            low = Range(field=field, high=fields.LOW)
            self.settle(
                place,
                low if is_low != (pole == "low") else Range(field=field, low=fields.HIGH),
                *used,
            )
        elif self.table.kinds.get(field) == Kind.FLAG:
            self.settle(place, Range(field=field, low=1, high=1))
        elif self.is_qualified(place):
            self.tokens[place] = token.meaning(Word.FILLER)
        elif pole == "degree":
            self.settle(place, Range(field=field, low=fields.BACHELOR))
        elif amounts.is_numeric(token, self.table) and (used or pole in VAGUE):
            self.settle(place, None, *used)

    def degree_of(self, place: int) -> int | None:
        """English says "strong" before the trait, and Chinese after."""
        is_english = self.tokens[place].text(self.query).isascii()
        sides = (place - 1, place + 1) if is_english else (place + 1, place - 1)
        return next((side for side in sides if at(self.tokens, side).word in DEGREES), None)

    def is_qualified(self, place: int) -> bool:
        """Whether it only introduces its neighbour: "experienced in Python", "a master's degree"."""
        field = self.tokens[place].field
        for near in (at(self.tokens, place + side) for side in (-1, 1)):
            criterion = near.sense.criterion
            if criterion and criterion.field in (field, "text" if field == fields.YEARS else ""):
                return True
            if near.word == Word.VALUE and (
                near.field == field or (field == fields.YEARS and near.field != fields.TITLE)
            ):
                return True
        return False

    def bind_value(self, place: int) -> None:
        token = self.tokens[place]
        if token.word == Word.UNKNOWN:
            self.settle(place, None)
        elif token.word == Word.VALUE:
            words = token.text(self.query)
            self.settle(
                place, Has(field=token.field, values=tuple(sorted(token.sense.values)), words=words)
            )
