"""What each stretch of a query does with its conditions: wants, prefers, excludes or drops."""

from talent.parsing import logic
from talent.parsing.request import Request
from talent.parsing.tokens import Token, Word, at
from talent.search.criteria import AllOf, AnyOf, Criterion, joined, negated
from talent.search.state import Filter
from talent.search.table import Table

MOODS = (Word.MUST, Word.NICE, Word.EXCLUDE, Word.REMOVE, Word.DROP)
AFTERTHOUGHTS = (Word.NICE, Word.ONE_OF, Word.BOTH, Word.EXCLUDE, Word.REMOVE)
SUBJECTS = (Word.CONDITION, Word.FIELD, Word.PLACE, Word.NAME, Word.PRONOUN, Word.TOP)


def field_of(token: Token) -> str | None:
    return token.sense.criterion.field if token.sense.criterion else None


def clauses_of(tokens: list[Token], query: str) -> list[list[Token]]:
    """One with nothing of its own speaks of the one before: "Docker, if possible"."""
    split: list[list[Token]] = [[]]
    for place, token in enumerate(tokens):
        is_pause = token.word == Word.COMMA and not is_in_list(tokens, place, query)
        if token.word == Word.STOP or is_pause:
            split.append([])
        else:
            split[-1].append(token)
    clauses: list[list[Token]] = []
    for clause in split:
        is_afterthought = clauses and not has_subject(clause) and not is_marked(clauses[-1])
        if is_afterthought and any(token.word in AFTERTHOUGHTS for token in clause):
            clauses[-1] += clause
        else:
            clauses.append(clause)
    return clauses


def is_marked(clause: list[Token]) -> bool:
    return any(token.word in MOODS for token in clause)


def is_in_list(tokens: list[Token], place: int, query: str) -> bool:
    """A comma between two of a kind, with no other word beside it, or one before an "or"."""
    comma, before, after = tokens[place], at(tokens, place - 1), at(tokens, place + 1)
    if comma.text(query) == "、" or after.word == Word.OR:
        return True
    is_bare = not query[comma.end : after.start].replace("the", "").strip()
    are_alike = before.word == after.word in SUBJECTS and field_of(before) == field_of(after)
    return is_bare and are_alike


def stretches(clause: list[Token]) -> list[tuple[Word, list[Token]]]:
    """A mood governs what follows it or, if nothing does, what came before: "Go is a plus"."""
    found: list[tuple[Word, list[Token]]] = [(Word.MUST, [])]
    for place, token in enumerate(clause):
        if token.word not in (*MOODS, Word.NOT):
            found[-1][1].append(token)
        elif governs_what_follows(clause[place + 1 :]):
            if token.word == Word.NOT or (
                token.word == Word.MUST and not has_subject(found[-1][1])
            ):
                found[-1][1].append(token)
            else:
                found.append((token.word, []))
        elif token.word != Word.MUST and has_subject(found[-1][1]):
            mood, before = found.pop()
            start = last_group(before) if token.word in (Word.NICE, Word.DROP) else 0
            found += [
                (mood, before[:start]),
                (Word.EXCLUDE if token.word == Word.NOT else token.word, before[start:]),
                (Word.MUST, []),
            ]
    return found


def has_subject(tokens: list[Token]) -> bool:
    return any(token.word in SUBJECTS for token in tokens)


def has_people(tokens: list[Token]) -> bool:
    return any(token.word in (Word.PLACE, Word.NAME, Word.PRONOUN, Word.TOP) for token in tokens)


def governs_what_follows(rest: list[Token]) -> bool:
    return has_subject(rest) and rest[0].word != Word.AND


def last_group(tokens: list[Token]) -> int:
    """Where the last run of conditions on one field begins."""
    places = [place for place, token in enumerate(tokens) if token.word in SUBJECTS]
    start = places.pop() if places else 0
    while places and field_of(tokens[places[-1]]) == field_of(tokens[start]):
        if not any(token.word in logic.LINKS for token in tokens[places[-1] : start]):
            break
        start = places.pop()
    return start - (at(tokens, start - 1).word == Word.NOT)


def apply_clause(clause: list[Token], table: Table, request: Request) -> set[Word]:
    """Add its filters to the request, and return the moods of what it spoke of."""
    words = {token.word for token in clause}
    moods = set()
    for mood, tokens in stretches(clause):
        criteria = logic.conjuncts(
            tokens, table, is_either=Word.ONE_OF in words, is_both=Word.BOTH in words
        )
        if mood == Word.DROP and has_people(tokens) and not criteria:
            mood = Word.EXCLUDE
        moods |= {mood} if criteria or has_people(tokens) else set()
        named_fields = [token.field for token in tokens if token.word == Word.FIELD]
        is_of_people = bool(words & {Word.PERSONS, Word.THESE, Word.AMONG})
        is_of_filter = Word.FILTER in words or (named_fields and not criteria)
        if mood == Word.DROP or (mood in (Word.REMOVE, Word.EXCLUDE) and is_of_filter):
            request.dropped += [*criteria, *named_fields]
        elif mood == Word.REMOVE and criteria and not is_of_people:
            request.removed += criteria
        elif mood in (Word.EXCLUDE, Word.REMOVE):
            request.filters += (
                [Filter(criterion=negated(unwanted(criteria, tokens)))] if criteria else []
            )
        else:
            request.filters += [
                Filter(criterion=each, is_required=mood != Word.NICE) for each in criteria
            ]
    return moods


def unwanted(criteria: list[Criterion], tokens: list[Token]) -> Criterion:
    """ "Exclude Java and PHP" is either, and "exclude designers in Oslo" is both at once."""
    is_list = any(token.word in logic.LINKS for token in tokens)
    return joined(AnyOf if is_list else AllOf, criteria)
