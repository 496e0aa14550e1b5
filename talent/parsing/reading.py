"""A query, from its words to a request."""

import re

from inference.text import fold
from talent import fields
from talent.parsing import clauses
from talent.parsing.amounts import amounts_in
from talent.parsing.conditions import Conditions
from talent.parsing.guessing import Guesser
from talent.parsing.idioms import in_context
from talent.parsing.intents import PEOPLE_INTENTS, REJECTING, Cues, intent_of, settle_references
from talent.parsing.lexicon import lexicon_of
from talent.parsing.ordering import take_sort
from talent.parsing.references import references_in, take_counts
from talent.parsing.request import ABOUT_PEOPLE, Intent, Request
from talent.parsing.scanning import scan
from talent.parsing.titles import with_titles_joined
from talent.parsing.tokens import Token, Word
from talent.search.criteria import AnyOf, NoneOf
from talent.search.state import Filter
from talent.search.table import Table

ADVICE = re.compile(
    r"^\W*(?:how (?:do|can|should|to)|why|what(?:'s| is| are| makes)|write|draft|explain)\b"
    r"|怎么|如何|为什么|什么是|帮我[写拟]"
)
ABOUT_ONESELF = re.compile(
    r"\W*(?:i am|i'm|i was|i (?:live|like|love|work)|my)\b|我(?:是|的|住|在|家|喜欢)"
)
# They say how the query stands to the last, and may come anywhere in a condition.
ASIDES = (Word.FILLER, Word.FIND, Word.ALSO, Word.NEW, Word.EVERYONE)


def read(query: str, table: Table) -> Request:
    request, lexicon = Request(), lexicon_of(table)
    tokens = with_titles_joined(in_context(scan(query, lexicon), query), query, table, lexicon)
    tokens = Guesser(query, table, lexicon, request).resolve(tokens)
    cues = take_cues(tokens, request)

    tokens = [token for token in tokens if not is_aside(token, cues)]
    tokens = take_counts(tokens, request, is_about_people=cues.has(*PEOPLE_INTENTS))
    tokens = take_sort(tokens, table, request, query)
    request.references = references_in(tokens, table)
    tokens = Conditions(*amounts_in(tokens, query), query, table, request).build()
    for clause in clauses.clauses_of(tokens, query):
        cues.moods |= clauses.apply_clause(clause, table, request)
    take_swap(request, cues)
    if request.references.are_definite and cues.has(*REJECTING) and not request.filters:
        cues.moods = {Word.EXCLUDE}

    request.intent = intent_of(request, cues)
    request.unresolved += [t.text(query) for t in tokens if is_left_over(t, request, cues)]
    request.is_search = is_search(request, cues, fold(query))
    settle_references(request, cues)
    return request


def take_cues(tokens: list[Token], request: Request) -> Cues:
    cues = Cues(
        words={token.word for token in tokens},
        opening=next((token.word for token in tokens if token.word != Word.FILLER), None),
        has_noun=any(t.word == Word.PERSONS or t.field == fields.TITLE for t in tokens),
        moods=set(),
    )
    request.seeks_people = cues.has(Word.FIND) and cues.has_noun
    request.narrows = cues.has(Word.AMONG, Word.THESE)
    request.replaces = cues.has(Word.INSTEAD)
    request.widens = cues.has(Word.WIDEN) or cues.opening == Word.OR
    request.wants_everyone, request.wants_reset = cues.has(Word.EVERYONE), cues.has(Word.NEW)
    return cues


def is_aside(token: Token, cues: Cues) -> bool:
    """ "Personality" matters only in "drop the personality filter"."""
    return token.word in ASIDES or (token.field == fields.TRAIT and not cues.has(*REJECTING))


def take_swap(request: Request, cues: Cues) -> None:
    """ "Change Java to Go" names the old value as well as the new."""
    criteria = [each.criterion for each in request.filters]
    if len(criteria) == 1 and isinstance(criteria[0], AnyOf):
        criteria = list(criteria[0].parts)
    if request.replaces and len(criteria) == 2 and not cues.has(Word.AND, Word.OR):
        old, new = criteria
        if old.field == new.field != "" and not isinstance(old, NoneOf):
            request.dropped, request.filters = [old], [Filter(criterion=new)]


def is_left_over(token: Token, request: Request, cues: Cues) -> bool:
    """A column of which nothing was asked, or a verb that found nothing to act on."""
    if request.intent in (*ABOUT_PEOPLE, Intent.UNDO):
        return False
    if token.word == Word.SORT:
        return not (request.sort or request.top or request.references.places)
    if token.word in REJECTING:
        has_acted = request.dropped or request.refused or not cues.moods.isdisjoint(REJECTING)
        return not (has_acted or request.intent == Intent.NEW_SEARCH)
    # "Or higher", said of something that has no order.
    if token.word == Word.BOUND_AFTER:
        return token.sense.detail != "~" and token.end - token.start > 1
    is_column = token.field == fields.SALARY or token.field.startswith(fields.EXTRA)
    return token.word == Word.FIELD and is_column and token.field not in request.fields


def is_search(request: Request, cues: Cues, folded: str) -> bool:
    """In a chat, as opposed to talk that a model answers better."""
    is_pointed = (
        request.narrows or request.references.are_definite or cues.has(Word.FIND, Word.ALSO)
    )
    if ADVICE.search(folded) and (request.unresolved or not request.is_understood):
        return request.intent in ABOUT_PEOPLE and request.references.are_definite
    # "Compare React and Vue", "I'm moving to Germany".
    is_elsewhere = (cues.has(Word.COMPARE) and request.filters) or ABOUT_ONESELF.match(folded)
    if is_elsewhere and not is_pointed and fields.SALARY not in request.fields:
        return False
    return request.is_understood or request.seeks_people
