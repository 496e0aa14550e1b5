"""Joins conditions by and, or and not, as people mean them."""

from dataclasses import dataclass
from itertools import pairwise

from talent import fields
from talent.parsing.tokens import Sense, Token, Word
from talent.search.criteria import AllOf, AnyOf, Criterion, Has, Range, joined, negated
from talent.search.table import Table

LINKS = (Word.AND, Word.OR, Word.COMMA)


@dataclass
class Operand:
    # None for what was refused or not understood, which still takes its "not".
    criterion: Criterion | None
    link: Word | None
    is_negated: bool

    @property
    def field(self) -> str:
        return self.criterion.field if self.criterion else ""

    @property
    def family(self) -> str:
        field = self.field
        return (
            fields.CITY
            if field == fields.COUNTRY
            else fields.TRAIT
            if field.startswith(fields.TRAIT)
            else field
        )


def conjuncts(
    tokens: list[Token], table: Table, *, is_either: bool = False, is_both: bool = False
) -> list[Criterion]:
    """Criteria that must all hold."""
    operands = operands_of(without_brackets(tokens, table))
    says_or = any(operand.link == Word.OR for operand in operands)
    for before, operand in pairwise(operands):
        if before.family == operand.family and is_either and not says_or:
            operand.link = Word.OR
        elif before.family == operand.family and is_both and len(operands) == 2:
            operand.link = Word.AND
    settle_links(operands, table)
    if sides := alternatives(operands):
        return [joined(AnyOf, [joined(AllOf, each) for side in sides if (each := grouped(side))])]
    return grouped(operands)


def without_brackets(tokens: list[Token], table: Table) -> list[Token]:
    stack: list[list[Token]] = [[]]
    for token in tokens:
        if token.word == Word.OPEN:
            stack.append([])
        elif token.word != Word.CLOSE:
            stack[-1].append(token)
        elif len(stack) > 1 and (inner := conjuncts(stack.pop(), table)):
            stack[-1].append(token.meaning(Sense(Word.CONDITION, criterion=joined(AllOf, inner))))
    return [token for level in stack for token in level]


def operands_of(tokens: list[Token]) -> list[Operand]:
    operands: list[Operand] = []
    link, is_negated = None, False
    for token in tokens:
        if token.word in LINKS:
            link = link if link == Word.OR else token.word
        elif token.word == Word.NOT:
            is_negated = not is_negated
        elif token.word == Word.CONDITION and not (
            operands and link is None and restates(token, operands[-1])
        ):
            operands.append(Operand(token.sense.criterion, link, is_negated))
            link, is_negated = None, False
    return operands


def restates(token: Token, operand: Operand) -> bool:
    """ "PS (Photoshop)" says one thing twice."""
    return token.sense.criterion is not None and token.sense.criterion == operand.criterion


def are_exclusive(first: Operand, second: Operand, table: Table) -> bool:
    """Nobody is in both Germany and France, so that "and" means "or"."""
    left, right = first.criterion, second.criterion
    if isinstance(left, Range) and isinstance(right, Range):
        return left.field == right.field and left.low == left.high and right.low == right.high
    if not (isinstance(left, Has) and isinstance(right, Has) and first.family == second.family):
        return False
    if left.field == right.field:
        return left.field not in (fields.SKILLS, fields.LANGUAGES) and (
            table.has_one_each(left.field) or (left.field == fields.TITLE and bool(second.link))
        )
    return not (left.evaluate(table).yes & right.evaluate(table).yes).any()


def settle_links(operands: list[Operand], table: Table) -> None:
    for before, operand in reversed(list(pairwise(operands))):
        if are_exclusive(before, operand, table) and not operand.is_negated:
            operand.link = Word.OR
    # In "A, B or C" the commas are the "or".
    for place in range(len(operands) - 2, 0, -1):
        before, operand, after = operands[place - 1 : place + 2]
        if operand.link == Word.COMMA and before.family == operand.family == after.family:
            operand.link = after.link
    # "Without A or B" is without either.
    for before, operand in pairwise(operands):
        is_listed = operand.link in (Word.OR, Word.COMMA) and before.family == operand.family
        if before.is_negated and is_listed and not operand.is_negated:
            operand.is_negated, operand.link = True, Word.AND


def alternatives(operands: list[Operand]) -> list[list[Operand]]:
    """The sides of an "or" between whole descriptions: "designers in Oslo or QA in Lima"."""
    ors = [place for place, operand in enumerate(operands) if place and operand.link == Word.OR]
    sides = [operands[start:end] for start, end in pairwise([0, *ors, len(operands)])]
    shapes = [[operand.family for operand in side] for side in sides]
    is_parallel = (
        len(sides) > 1
        and len(shapes[0]) > 1
        and all(sorted(shape) == sorted(shapes[0]) for shape in shapes)
    )
    return sides if is_parallel and any(shapes[0]) else []


def grouped(operands: list[Operand]) -> list[Criterion]:
    """Elsewhere "or" binds more tightly than "and"."""
    groups: list[list[Criterion]] = []
    for place, operand in enumerate(operands):
        if not place or operand.link != Word.OR:
            groups.append([])
        if criterion := operand.criterion:
            groups[-1].append(negated(criterion) if operand.is_negated else criterion)
    return [joined(AnyOf, group) for group in groups if group]
