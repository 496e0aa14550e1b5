"""Decides whether a sentence gives a new value for something that can have only one."""

from memory.reading.cues import ADDITION, SUBSTITUTION
from memory.reading.gist import Gist
from memory.reading.meaning import are_of_a_kind, cross_languages
from memory.reading.owners import is_unambiguous
from memory.reading.patterns import any_of
from memory.reading.verbs import LIGHT

# These happen once a day, so they have one time.
DAILY_EVENT = any_of(
    r"\b(?:(?:wake|get) up|to (?:bed|sleep)|(?:start|finish|leave) work)\b|起床|睡觉?|[上下]班"
)
# One banks with, studies at or goes to one named place at a time.
AFFILIATION = any_of(r"^i (?:now )?(?!work)\w+ (?:to|at|with) ")


def revises(new: Gist, old: Gist, *, is_news: bool) -> bool:
    if new.owner != old.owner or new.is_denied or old.is_denied or ADDITION.search(new.said):
        return False
    if not (new.is_present and old.is_present and (is_news or is_unambiguous(new.owner))):
        return False
    if new.labels != old.labels:
        return False
    if new.topics.keys() == old.topics.keys():
        return changes_figure(new, old, is_news=is_news)
    return is_news and not cross_languages(new.said, old.said) and changes_value(new, old)


def changes_figure(new: Gist, old: Gist, *, is_news: bool) -> bool:
    """The sentences are the same but for a day, a time or a number."""
    kinds = [figure.kind for figure in new.figures]
    if kinds != [figure.kind for figure in old.figures] or not new.topics:
        return False
    if new.verbs - LIGHT != old.verbs - LIGHT or (new.times and new.times != old.times):
        return False
    changed = [now.kind for now, was in zip(new.figures, old.figures, strict=True) if now != was]
    # Of several figures, the first tells which one is meant: "on Monday at 3", "room 4 seats 12".
    if len(changed) != 1 or (len(kinds) > 1 and new.figures[0] != old.figures[0]):
        return False
    if is_news:
        return new.is_action or new.is_possession or changed != ["number"]
    if changed == ["time"] and DAILY_EVENT.search(new.said):
        return new.times == old.times or old.times == {"daily"}
    if new.is_possession:
        return changed != ["day"] and len(new.phrases) == 1
    is_rate = new.times & old.times & {"daily", "weekly", "monthly"}
    return new.is_action and changed == ["number"] and bool(is_rate)


def changes_value(new: Gist, old: Gist) -> bool:
    """The sentences are the same but for one thing, and the second is of the first's kind."""
    if not (new.phrases and old.phrases) or new.figures != old.figures:
        return False
    if old.is_possession:
        # "My phone is a Pixel now". It must be the phone in both.
        thing = old.phrases[0]
        is_same_thing = new.phrases[0][: len(thing)] == thing and len(old.phrases) > 1
        return is_same_thing and are_alternatives(new, old)
    if not (new.is_action and old.is_action) or "like" in new.verbs | old.verbs:
        return False
    return has_one_place(new, old) and are_alternatives(new, old)


def are_alternatives(new: Gist, old: Gist) -> bool:
    """The embedder knows little of names, but one name can stand where another did."""
    return are_renamed(new, old) or are_of_a_kind(new.besides(old), old.besides(new))


def are_renamed(new: Gist, old: Gist) -> bool:
    return bool(new.names - old.names and old.names - new.names)


def has_one_place(new: Gist, old: Gist) -> bool:
    """Playing golf now does not end tennis, but cycling to work now ends driving there."""
    same_verb = (new.verbs, new.other_verb) == (old.verbs, old.other_verb)
    if SUBSTITUTION.search(new.said) and new.times <= old.times:
        # "I switched to tea" has no verb of its own, so only a shared word ties it to the old.
        return same_verb if new.verbs else not new.topics.keys().isdisjoint(old.topics)
    if same_verb and AFFILIATION.match(new.said) and AFFILIATION.match(old.said):
        return are_renamed(new, old)
    if new.times - {"daily"} != old.times - {"daily"} or "have" in new.verbs | old.verbs:
        return False
    if new.phrases[-1] == old.phrases[-1] and len(new.phrases + old.phrases) > 2:
        return same_verb
    return same_verb and (new.verbs == {"drive"} or bool(new.times))
