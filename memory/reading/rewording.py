"""Decides whether two sentences say the same thing in other words, or in another language."""

from memory.reading.figures import ONE
from memory.reading.gist import Gist
from memory.reading.meaning import are_synonyms, closeness, cross_languages
from memory.reading.owners import may_be_one
from memory.reading.patterns import any_of
from memory.reading.verbs import LIGHT

# How close whole sentences must be, when their words match, when all but the verb do, and
# when none can.
SAME_WORDS = 0.75
OTHER_VERB = 0.9
TRANSLATED = 0.95
# With these, the same words in another order say something else.
DIRECTED = any_of(r"\b(?:over|than|before|after|from|owes?|not)\b|[比从欠给]")
COMPANY = any_of(r"\bwith\b|跟")


def rewords(new: Gist, old: Gist) -> bool:
    if not may_be_one(new.owner, old.owner) or circumstances_of(new) != circumstances_of(old):
        return False
    if not verbs_agree(new, old):
        return False
    if not (new.is_action or new.is_possession or old.is_action or old.is_possession):
        return False
    if cross_languages(new.said, old.said):
        return closeness(new.said, old.said) >= TRANSLATED
    now, was = new.besides(old), old.besides(new)
    if not now and not was:
        is_reordered = list(new.topics) != list(old.topics)
        if is_reordered and (DIRECTED.search(new.said) or len(new.topics) > 3):
            return False
        return closeness(new.said, old.said) >= SAME_WORDS
    if differ_only_in_verb(new, old):
        return closeness(new.said, old.said) >= OTHER_VERB
    return are_synonyms(now, was) and closeness(new.said, old.said) >= SAME_WORDS


def differ_only_in_verb(new: Gist, old: Gist) -> bool:
    objects = [gist.topics.keys() - {gist.other_verb} for gist in (new, old)]
    return bool(objects[0]) and objects[0] == objects[1]


def circumstances_of(gist: Gist) -> tuple[object, ...]:
    """What the embedder would overlook."""
    # Chinese writes "a cat" as "one cat".
    figures = [figure for figure in gist.figures if figure != ONE]
    in_company = bool(COMPANY.search(gist.said))
    return gist.is_denied, gist.is_present, figures, gist.times, in_company


def verbs_agree(new: Gist, old: Gist) -> bool:
    """To like jazz is not to play it, but to like tea is to like drinking it."""
    if "like" in new.verbs | old.verbs:
        return new.verbs & {"like"} == old.verbs & {"like"}
    ours, theirs = new.verbs - LIGHT, old.verbs - LIGHT
    return ours == theirs or not (ours and theirs)
