"""Takes the order and the people out of a query: "top 5 by salary", "the second one", 「前三位」."""

from talent import fields
from talent.parsing import amounts
from talent.parsing.request import Request
from talent.parsing.tokens import Sense, Token, Word, at
from talent.search.state import Sort
from talent.search.table import Table

ORDER_WORDS = (Word.SORT, Word.MOST, Word.LEAST)
MAX_TOP = 1000


def is_count(token: Token) -> bool:
    sense = token.sense
    is_whole = 1 <= sense.figure <= MAX_TOP and float(sense.figure).is_integer()
    return (
        token.word == Word.NUMBER and sense.unit in ("", "count") and not sense.field and is_whole
    )


def take_top(tokens: list[Token], request: Request, *, is_about_people: bool) -> list[Token]:
    rest = []
    has_superlative = any(token.word in (Word.MOST, Word.LEAST) for token in tokens)
    for place, token in enumerate(tokens):
        before, after = at(tokens, place - 1), at(tokens, place + 1)
        follows_first = before.word == Word.PLACE and not before.sense.figure
        is_best = (
            has_superlative
            and {before.word, after.word}.isdisjoint((Word.BOUND, Word.BOUND_AFTER, Word.UP_TO))
            and (before.word != Word.FIELD or token.sense.unit)
        )
        if is_count(token) and before.word == Word.PLACE and before.sense.figure == -1:
            rest.pop()
            rest += [
                token.meaning(Sense(Word.PLACE, figure=-n))
                for n in range(int(token.sense.figure), 0, -1)
            ]
        elif is_count(token) and (before.word == Word.TOP or follows_first or is_best):
            rest = rest[:-1] if follows_first else rest
            request.top = int(token.sense.figure)
        elif (
            is_count(token) and is_about_people and (before.word == Word.THESE or token.sense.unit)
        ):
            request.top = int(token.sense.figure) if token.sense.figure > 1 else None
        elif is_count(token) and is_about_people and before.word not in (Word.BOUND, Word.FIELD):
            rest.append(token.meaning(Sense(Word.PLACE, figure=token.sense.figure - 1)))
        else:
            rest.append(token)
    return rest


def take_sort(tokens: list[Token], table: Table, request: Request, query: str) -> list[Token]:
    cues = [place for place, token in enumerate(tokens) if is_cue(tokens, place, request)]
    free = [place for place in range(len(tokens)) if is_unmeasured(tokens, place, table)]
    if not (cues and free):
        return tokens
    place = min(free, key=lambda place: min(abs(place - cue) for cue in cues))
    token, words = tokens[place], {tokens[cue].word for cue in cues}
    if token.field not in table.figures:
        request.unresolved.append(token.with_(*(tokens[cue] for cue in cues)).text(query))
    else:
        nearby = {at(tokens, place + side).word for side in (-1, 1, 2)}
        is_down = not (Word.LEAST in words or Word.LOW in nearby or token.sense.detail == "least")
        # With nothing said, the lowest salary and the shortest notice come first.
        is_cost = token.field == fields.SALARY or amounts.unit_of(token.field) in ("days", "weeks")
        is_down &= not (
            is_cost and Word.MOST not in words and Word.HIGH not in nearby and not request.top
        )
        request.sort = Sort(
            field=token.field, is_descending=is_down != (token.sense.detail == "low")
        )
    spent = [near for near in free if tokens[near].field == token.field]
    # In "by experience, seniors first", the title only says which way.
    spent += [
        near
        for near in range(place, len(tokens))
        if tokens[near].field == fields.TITLE
        and at(tokens, near + 1).word in (Word.SORT, Word.PLACE)
    ]
    return [
        each for near, each in enumerate(tokens) if not (near in spent or is_first(tokens, near))
    ]


def is_cue(tokens: list[Token], place: int, request: Request) -> bool:
    token = tokens[place]
    is_bound = token.word != Word.SORT and at(tokens, place + 1).word == Word.NUMBER
    is_top_by = (
        token.word == Word.TOP
        and request.top
        and any(t.word == Word.FIELD for t in tokens[place:][-1:])
    )
    return (
        (token.word in ORDER_WORDS and not is_bound)
        or token.sense.detail == "least"
        or bool(is_top_by)
    )


def is_unmeasured(tokens: list[Token], place: int, table: Table) -> bool:
    """A numeric field with no amount of its own."""
    beside = {at(tokens, place - 1).word, at(tokens, place + 1).word}
    has_amount = beside & {Word.NUMBER, Word.BOUND, Word.BOUND_AFTER}
    is_sorted_by = at(tokens, place - 1).word in ORDER_WORDS
    return amounts.is_numeric(tokens[place], table) and (is_sorted_by or not has_amount)


def is_first(tokens: list[Token], place: int) -> bool:
    """That of "cheapest first", which is nobody."""
    token = tokens[place]
    follows_order = at(tokens, place - 1).word in (Word.FIELD, *ORDER_WORDS)
    return token.word == Word.PLACE and not token.sense.figure and follows_order


def take_references(tokens: list[Token], table: Table, request: Request) -> None:
    references = request.references
    for place, token in enumerate(tokens):
        sense = token.sense
        # Where candidates have no names, they go by "Candidate" and their id.
        row = (
            table.external_ids.index(sense.detail)
            if token.word == Word.PLACE and sense.detail and sense.detail in table.external_ids
            else None
        )
        if row is not None and not table.names[row]:
            references.named.append([int(table.numbers[row])])
        elif token.word == Word.PLACE:
            references.places.append(int(sense.figure))
        elif token.word == Word.NAME:
            references.named.append(list(sense.numbers))
        # "Ana, and her skills", 「第一的那位」.
        is_echo = any(each.word in (Word.PLACE, Word.NAME) for each in tokens[:place])
        references.has_pronoun |= token.word == Word.PRONOUN and not is_echo
        references.has_plural |= token.word in (Word.THESE, Word.THEY, Word.EVERYONE)
