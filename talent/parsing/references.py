"""Takes the people out of a query: "the second one", "top 5", 「前三位」, 「他」."""

from talent.parsing.request import References, Request
from talent.parsing.tokens import Sense, Token, Word, at, words_beside
from talent.search.table import Table

MAX_TOP = 1000
MEASURING = (Word.BOUND, Word.BOUND_AFTER, Word.UP_TO)


def count_in(token: Token) -> int:
    """Nought, unless it could be a number of people."""
    sense = token.sense
    is_bare = token.word == Word.NUMBER and sense.unit in ("", "count") and not sense.field
    is_whole = 1 <= sense.figure <= MAX_TOP and float(sense.figure).is_integer()
    return int(sense.figure) if is_bare and is_whole else 0


def is_place(token: Token, place: int) -> bool:
    return token.word == Word.PLACE and token.sense.figure == place


def take_counts(tokens: list[Token], request: Request, *, is_about_people: bool) -> list[Token]:
    rest: list[Token] = []
    has_superlative = any(
        token.word in (Word.MOST, Word.LEAST) or token.sense.detail == "least" for token in tokens
    )
    for place, token in enumerate(tokens):
        before = at(tokens, place - 1)
        if not (count := count_in(token)):
            rest.append(token)
        elif is_place(before, -1):
            rest[-1:] = [token.meaning(Sense(Word.PLACE, figure=n)) for n in range(-count, 0)]
        elif is_place(before, 0):
            request.top, rest = count, rest[:-1]
        elif before.word == Word.TOP or (has_superlative and counts_the_best(tokens, place)):
            request.top = count
        elif not is_about_people or before.word in (Word.BOUND, Word.FIELD):
            rest.append(token)
        elif before.word == Word.THESE or token.sense.unit:
            request.top = count if count > 1 else None
        else:
            rest.append(token.meaning(Sense(Word.PLACE, figure=count - 1)))
    return rest


def counts_the_best(tokens: list[Token], place: int) -> bool:
    """Given a superlative, as in "the three most creative", and 「經驗最多的三位」."""
    before = at(tokens, place - 1)
    is_score = before.word == Word.FIELD and not (before.sense.detail or tokens[place].sense.unit)
    return words_beside(tokens, place).isdisjoint(MEASURING) and not is_score


def references_in(tokens: list[Token], table: Table) -> References:
    found = References()
    for token in tokens:
        if numbers := token.sense.numbers or known_by_id(token, table):
            found.named.append(list(numbers))
        elif token.word == Word.PLACE:
            found.places.append(int(token.sense.figure))
        # In "Ana, and her skills" it is nobody new.
        elif token.word == Word.PRONOUN and not found.are_definite:
            found.has_pronoun = True
        found.has_plural |= token.word in (Word.THESE, Word.THEY, Word.EVERYONE)
    return found


def known_by_id(token: Token, table: Table) -> tuple[int, ...]:
    """Where candidates have no names, they go by "Candidate" and their id."""
    external_id = token.sense.detail
    if not (token.word == Word.PLACE and external_id and external_id in table.external_ids):
        return ()
    row = table.external_ids.index(external_id)
    return () if table.names[row] else (int(table.numbers[row]),)
