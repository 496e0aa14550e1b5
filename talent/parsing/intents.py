"""Which of the intents a request has, by its cues and by what it turned out to ask for."""

from dataclasses import dataclass

from talent.parsing.request import ABOUT_PEOPLE, Intent, References, Request
from talent.parsing.tokens import Word
from talent.search.criteria import NoneOf

PEOPLE_INTENTS = {
    Word.INTERVIEW: Intent.INTERVIEW,
    Word.COMPARE: Intent.COMPARE,
    Word.DESCRIBE: Intent.DESCRIBE,
}
REJECTING = (Word.EXCLUDE, Word.REMOVE, Word.DROP)


@dataclass
class Cues:
    words: set[Word]
    opening: Word | None
    # "Designers", "people": it says whom it is after, as a search of its own does.
    has_noun: bool
    # What it does with the conditions and people in it.
    moods: set[Word]

    def has(self, *words: Word) -> bool:
        return not self.words.isdisjoint(words)


def intent_of(request: Request, cues: Cues) -> Intent:
    if intent := people_intent(request, cues):
        return intent
    if takes_back(request, cues):
        return Intent.UNDO
    is_finding = cues.has(Word.FIND) and not (request.narrows or cues.has(Word.THEY))
    is_own_search = is_finding and cues.has_noun and bool(request.filters)
    if cues.has(Word.NEW) or (wants_everyone(request, cues) and not only_excludes(cues)):
        return Intent.NEW_SEARCH
    if request.dropped or request.removed or request.widens:
        return Intent.NEW_SEARCH if is_own_search else Intent.FILTER_NEW
    if only_excludes(cues) or (only_denies(request, cues) and not is_finding):
        return Intent.EXCLUDE
    if request.replaces and not is_own_search:
        return Intent.FILTER_NEW
    if request.narrows:
        return Intent.FILTER_FROM_CURRENT
    if cues.has(Word.ALSO) or cues.opening == Word.AND or cues.moods == {Word.NICE}:
        return Intent.FILTER_NEW
    only_orders = (request.sort or request.top) and not request.filters
    is_new = (is_finding or stands_alone(request, cues)) and not only_orders
    return Intent.NEW_SEARCH if is_new else Intent.FILTER_FROM_CURRENT


def people_intent(request: Request, cues: Cues) -> Intent | None:
    references = request.references
    asked = next((intent for word, intent in PEOPLE_INTENTS.items() if cues.has(word)), None)
    # "People to interview who know Go" is a search.
    if asked and (references.are_definite or not request.filters):
        return asked
    is_lookup = references.named and cues.has(Word.FIND)
    changes = (
        cues.has(*REJECTING, Word.NOT, Word.AMONG, Word.UNDO) or request.filters or request.sort
    )
    if changes or is_lookup or not references.are_definite:
        return None
    return Intent.COMPARE if len(references.places) + len(references.named) > 1 else Intent.DESCRIBE


def takes_back(request: Request, cues: Cues) -> bool:
    """ "Drop that filter" names none, and so means the last."""
    if cues.has(Word.UNDO):
        return not request.filters
    is_bare = not (request.changes_search or request.unresolved or cues.has(Word.NEW))
    return is_bare and cues.has(Word.DROP, Word.REMOVE) and cues.has(Word.FILTER, Word.AMONG)


def wants_everyone(request: Request, cues: Cues) -> bool:
    return cues.has(Word.EVERYONE) and not (request.narrows or request.sort)


def only_excludes(cues: Cues) -> bool:
    return bool(cues.moods) and cues.moods <= {Word.EXCLUDE, Word.REMOVE}


def only_denies(request: Request, cues: Cues) -> bool:
    are_denials = all(isinstance(each.criterion, NoneOf) for each in request.filters)
    is_addition = request.narrows or cues.has(Word.ALSO)
    return bool(cues.moods) and are_denials and cues.has(Word.NOT) and not is_addition


def stands_alone(request: Request, cues: Cues) -> bool:
    is_refining = cues.opening in (Word.MUST, Word.NICE, Word.EXCLUDE, Word.THEY)
    return cues.has_noun and not (is_refining or request.references.places)


def settle_references(request: Request, cues: Cues) -> None:
    """Whether the people in it are to be shown, kept or excluded."""
    references = request.references
    if request.intent in ABOUT_PEOPLE:
        request.filters, request.dropped, request.removed = [], [], []
        if references.are_definite or request.top:
            request.unresolved = []
    elif request.intent == Intent.EXCLUDE:
        references.places += range(request.top or 0)
        request.excluded, request.references, request.top = references, References(), None
    elif request.filters or request.sort:
        # The "he" of "he must know Go" is whoever is hired.
        references.has_pronoun = False
        if cues.has(Word.EXCLUDE, Word.REMOVE):
            request.excluded, request.references = references, References()
