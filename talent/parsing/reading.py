"""A query, from its words to a request."""

import re

from inference.text import fold
from talent import fields
from talent.parsing import clauses, ordering
from talent.parsing.amounts import amounts_in
from talent.parsing.choosing import chosen
from talent.parsing.conditions import Conditions
from talent.parsing.guessing import Guesser
from talent.parsing.lexicon import lexicon_of
from talent.parsing.request import ABOUT_PEOPLE, Intent, References, Request
from talent.parsing.scanning import scan
from talent.parsing.tokens import Token, Word
from talent.search.criteria import AnyOf, NoneOf
from talent.search.state import Filter
from talent.search.table import Table

PEOPLE_INTENTS = {
    Word.INTERVIEW: Intent.INTERVIEW,
    Word.COMPARE: Intent.COMPARE,
    Word.DESCRIBE: Intent.DESCRIBE,
}
ADVICE = re.compile(
    r"^\W*(?:how (?:do|can|should|to)|why|what(?:'s| is| are| makes)|write|draft|explain)\b|怎么|如何|为什么|什么是|帮我[写拟]"
)
# They say how the query stands to the last, and may come anywhere in a condition.
ASIDES = {Word.FILLER, Word.FIND, Word.ALSO, Word.NEW, Word.EVERYONE}


def read(query: str, table: Table) -> Request:
    request, lexicon = Request(), lexicon_of(table)
    tokens = chosen(scan(query, lexicon), query, table, lexicon)
    tokens = Guesser(query, table, lexicon, request).resolve(tokens)
    words = {token.word for token in tokens}
    opening = next((token.word for token in tokens if token.word != Word.FILLER), None)
    names_people = Word.PERSONS in words or any(token.field == fields.TITLE for token in tokens)
    request.asks_to_find, request.asks_advice = Word.FIND in words, bool(ADVICE.search(fold(query)))
    request.replaces = Word.INSTEAD in words
    request.widens = Word.WIDEN in words or opening == Word.OR

    request.narrows = bool(words & {Word.AMONG, Word.THESE})
    is_about_people = bool(words & PEOPLE_INTENTS.keys())
    tokens = [token for token in tokens if token.word not in ASIDES]
    if Word.DROP not in words and Word.REMOVE not in words:
        tokens = [token for token in tokens if token.field != fields.TRAIT]
    tokens = ordering.take_top(tokens, request, is_about_people=is_about_people)
    tokens = ordering.take_sort(tokens, table, request, query)
    ordering.take_references(tokens, table, request)
    tokens = Conditions(*amounts_in(tokens, query), query, table, request).build()
    moods = set().union(
        *(clauses.apply_clause(each, table, request) for each in clauses.clauses_of(tokens, query))
    )
    report_stray_fields(tokens, query, request)
    take_swap(request, words)

    request.wants_everyone, request.wants_reset = Word.EVERYONE in words, Word.NEW in words
    if intent := people_intent(words, request):
        request.intent = intent
    elif takes_back(words, request):
        request.intent = Intent.UNDO
    else:
        request.intent = search_intent(words, opening, request, names_people, moods)
    settle_references(request, words)
    return request


def takes_back(words: set[Word], request: Request) -> bool:
    """ "Drop that filter" names none, and so means the last."""
    is_vague = (
        words & {Word.DROP, Word.REMOVE}
        and words & {Word.FILTER, Word.AMONG}
        and not request.unresolved
    )
    is_bare = not (request.changes_search or Word.NEW in words)
    return (Word.UNDO in words and not request.filters) or bool(is_vague and is_bare)


def people_intent(words: set[Word], request: Request) -> Intent | None:
    references = request.references
    asked = next((intent for word, intent in PEOPLE_INTENTS.items() if word in words), None)
    # "People to interview who know Go" is a search.
    if asked and (references.are_definite or not request.filters):
        return asked
    is_changing = words & {Word.EXCLUDE, Word.REMOVE, Word.NOT, Word.AMONG, Word.UNDO, Word.DROP}
    is_lookup = references.named and Word.FIND in words
    if references.are_definite and not (
        is_changing or is_lookup or request.filters or request.sort
    ):
        return Intent.COMPARE if len(references.places + references.named) > 1 else Intent.DESCRIBE
    return None


def search_intent(
    words: set[Word], opening: Word | None, request: Request, names_people: bool, moods: set[Word]
) -> Intent:
    is_within = request.narrows
    is_finding = Word.FIND in words and not (is_within or Word.THEY in words)
    only_excludes = bool(moods) and moods <= {Word.EXCLUDE, Word.REMOVE}
    only_denies = bool(moods) and all(
        isinstance(each.criterion, NoneOf) for each in request.filters
    )
    if Word.NEW in words or (
        Word.EVERYONE in words and not (is_within or request.sort or only_excludes)
    ):
        return Intent.NEW_SEARCH
    if request.dropped or request.removed or request.widens:
        return (
            Intent.NEW_SEARCH
            if is_finding and names_people and request.filters
            else Intent.FILTER_NEW
        )
    if only_excludes or (
        only_denies and Word.NOT in words and not (is_finding or is_within or Word.ALSO in words)
    ):
        return Intent.EXCLUDE
    if request.replaces and not (is_finding and names_people):
        return Intent.FILTER_NEW
    if is_within:
        return Intent.FILTER_FROM_CURRENT
    if Word.ALSO in words or opening == Word.AND or moods == {Word.NICE}:
        return Intent.FILTER_NEW
    is_refining = opening in (Word.MUST, Word.NICE, Word.EXCLUDE, Word.THEY)
    only_orders = (request.sort or request.top) and not request.filters
    is_new = is_finding or (names_people and not is_refining and not request.references.places)
    return Intent.NEW_SEARCH if is_new and not only_orders else Intent.FILTER_FROM_CURRENT


def settle_references(request: Request, words: set[Word]) -> None:
    if request.intent in ABOUT_PEOPLE:
        request.filters, request.dropped, request.removed = [], [], []
        request.unresolved = (
            [] if request.references.are_definite or request.top else request.unresolved
        )
    elif request.intent == Intent.EXCLUDE and request.top:
        request.references.places, request.top = list(range(request.top)), None
    elif request.intent != Intent.EXCLUDE and (request.filters or request.sort):
        # The "he" of "he must know Go" is whoever is hired.
        request.excluded = (
            request.references if words & {Word.EXCLUDE, Word.REMOVE} else References()
        )
        request.references = References()
    if request.intent == Intent.EXCLUDE:
        request.excluded, request.references = request.references, References()


def report_stray_fields(tokens: list[Token], query: str, request: Request) -> None:
    """A column that was named, and of which nothing was asked."""
    used = {leaf.field for each in request.filters for leaf in each.criterion.leaves()}
    used |= {each if isinstance(each, str) else each.field for each in request.dropped}
    for token in tokens:
        is_column = token.field == fields.SALARY or token.field.startswith(fields.EXTRA)
        if (
            token.word == Word.FIELD
            and is_column
            and token.field not in used
            and not request.references.are_definite
        ):
            request.unresolved.append(token.text(query))
    if any(token.word == Word.SORT for token in tokens) and not (
        request.sort or request.references.places
    ):
        request.unresolved.append(query.strip())


def take_swap(request: Request, words: set[Word]) -> None:
    """ "Change Java to Go" names the old value as well as the new."""
    criteria = [each.criterion for each in request.filters]
    named = [
        part for each in criteria for part in (each.parts if isinstance(each, AnyOf) else [each])
    ]
    if request.replaces and len(named) == 2 and words.isdisjoint((Word.AND, Word.OR)):
        old, new = named
        if old.field == new.field != "" and not isinstance(old, NoneOf):
            request.dropped, request.filters = [old], [Filter(criterion=new)]
