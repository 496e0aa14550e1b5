"""Takes the order out of a query: "sort by experience", "cheapest first", 「領導力最強的」."""

from talent import fields
from talent.parsing import measures
from talent.parsing.references import is_place
from talent.parsing.request import Request
from talent.parsing.tokens import Token, Word, at, words_beside
from talent.search.state import Sort
from talent.search.table import Table

ORDER_WORDS = (Word.SORT, Word.MOST, Word.LEAST)


def take_sort(tokens: list[Token], table: Table, request: Request, query: str) -> list[Token]:
    cues = [place for place in range(len(tokens)) if is_cue(tokens, place, request)]
    free = [place for place in range(len(tokens)) if is_unmeasured(tokens, place, table)]
    if not (cues and free):
        return tokens
    place = min(free, key=lambda place: min(abs(place - cue) for cue in cues))
    token = tokens[place]
    if token.field in table.figures:
        said = {at(tokens, near).word for near in (*cues, place - 1, place + 1, place + 2)}
        request.sort = Sort(field=token.field, is_descending=descends(token, said, request))
    else:
        request.unresolved.append(token.with_(*(tokens[cue] for cue in cues)).text(query))
    spent = {near for near in free if tokens[near].field == token.field}
    spent |= {near for near in range(place, len(tokens)) if only_says_which_way(tokens, near)}
    return [each for near, each in enumerate(tokens) if near not in spent]


def descends(field: Token, said: set[Word], request: Request) -> bool:
    """With nothing said, the highest score comes first, but the lowest salary."""
    is_cost = field.field == fields.SALARY or measures.unit_of(field.field) in measures.WAITS
    if said & {Word.LEAST, Word.LOW} or field.sense.detail == "least":
        most_first = False
    else:
        most_first = not is_cost or bool(said & {Word.MOST, Word.HIGH} or request.top)
    # The most introverted are the least extraverted.
    return most_first != (field.is_trait and field.sense.detail == "low")


def is_cue(tokens: list[Token], place: int, request: Request) -> bool:
    token = tokens[place]
    if token.word == Word.TOP:
        return bool(request.top) and Word.FIELD in (tokens[-1].word, at(tokens, place - 1).word)
    if token.word in (Word.MOST, Word.LEAST):
        return at(tokens, place + 1).word != Word.NUMBER
    return token.word == Word.SORT or token.sense.detail == "least"


def is_unmeasured(tokens: list[Token], place: int, table: Table) -> bool:
    """A numeric field with no amount of its own."""
    has_amount = words_beside(tokens, place) & {Word.NUMBER, Word.BOUND, Word.BOUND_AFTER}
    is_sorted_by = at(tokens, place - 1).word in ORDER_WORDS
    return measures.is_numeric(tokens[place], table) and (is_sorted_by or not has_amount)


def only_says_which_way(tokens: list[Token], place: int) -> bool:
    """In "by experience, seniors first", "seniors" is no filter and "first" is nobody."""
    token, after = tokens[place], at(tokens, place + 1)
    is_rank = token.field == fields.TITLE and (after.word == Word.SORT or is_place(after, 0))
    return is_rank or (is_place(token, 0) and after.word in (Word.STOP, Word.COMMA))
