"""Recognises "forget that…", and how surely it is a command."""

import re
from dataclasses import dataclass
from enum import IntEnum, auto

from inference.clauses import SHORT_MESSAGE, clause_starts, is_request, says_more
from inference.text import fold
from memory.commands import wordings as said

MENTIONS_FORGETTING = re.compile(said.ANY_VERB)


class Certainty(IntEnum):
    # Ordinary chat, unless it names a memory. Then it is asked about.
    POSSIBLE = auto()
    # It is asked about.
    PROBABLE = auto()
    # It is carried out, if it is clear what it names.
    PLAIN = auto()


@dataclass(frozen=True)
class Forget:
    # Empty for whatever was said last.
    subject: str
    certainty: Certainty = Certainty.PLAIN
    is_everything: bool = False


@dataclass(frozen=True)
class Order:
    """A clause that has the form of a command. All but `what` are folded."""

    form: re.Match[str]
    what: str
    before: str
    whole: str
    after: str

    @property
    def is_polite(self) -> bool:
        return bool(said.POLITE.search(self.whole))

    @property
    def is_explicit(self) -> bool:
        """It speaks of memory, or of a fact as a fact."""
        return bool(said.EXPLICIT.search(self.whole))


def parse(text: str) -> Forget | None:
    folded = fold(text)
    if len(folded) > SHORT_MESSAGE or not MENTIONS_FORGETTING.search(folded):
        return None
    if is_off_the_record(text):
        return None
    starts = list(clause_starts(folded))
    for start in starts:
        for pattern in said.FORMS:
            if form := pattern.match(folded, start):
                order = order_in(text, form, starts)
                return None if is_talk(order) else forgetting(order)
    return None


def is_off_the_record(text: str) -> bool:
    """Whether the message says something, and asks that it not be kept."""
    folded = fold(f"{text[:SHORT_MESSAGE]}\n{text[SHORT_MESSAGE:][-SHORT_MESSAGE:]}")
    found = said.OFF_THE_RECORD.search(folded)
    return bool(found and says_more(folded[: found.start()] + folded[found.end() :]))


def order_in(text: str, form: re.Match[str], starts: list[int]) -> Order:
    folded, begin = form.string, form.start("what")
    later = (start for start in starts if start > begin and not said.NEXT_ITEM.match(folded, start))
    end = next(later, len(folded))
    if proviso := said.PROVISO.search(folded, begin, end):
        end = proviso.start()
    what = said.ENDING.split(folded[begin : min(end, form.end("what"))], maxsplit=1)[0]
    pieces = folded[: form.start()], folded[form.start() : end], folded[end:]
    return Order(form, text[begin : begin + len(what)], *pieces)


def is_talk(order: Order) -> bool:
    """Narration, a question about forgetting, or a way to set something aside."""
    if said.FORBIDDEN.search(order.before) or said.FOR_NOW.search(order.whole):
        return True
    if said.FOR_NOW.match(order.after):
        return True
    if not order.is_polite and said.NARRATED.search(order.whole):
        return True
    # "Forget my sister, she never helps", but not "forget my number, it has changed".
    has_aside = says_more(order.after) and not said.REASON.search(order.after)
    return has_aside and not order.is_explicit and not said.FIRMLY.search(order.whole)


def forgetting(order: Order) -> Forget | None:
    folded, certainty = fold(order.what), certainty_of(order)
    if said.EVERYTHING.fullmatch(folded):
        return None if says_more(order.after) else Forget("", is_everything=True)
    if said.LATEST.fullmatch(folded):
        is_idiom = folded in ("that", "this", "it") and not said.EMPHATIC.search(order.whole)
        if is_request(order.after) or (is_idiom and folded == "it"):
            return None
        return Forget("", Certainty.POSSIBLE if is_idiom else certainty)
    wrapped = said.WRAPPING.fullmatch(folded)
    if not wrapped or (said.TASK.search(folded) and not order.is_explicit):
        return None
    subject = order.what[slice(*wrapped.span("subject"))]
    if order.is_explicit or said.OWN.search(folded):
        return Forget(subject, certainty)
    # "Forget Emma" may be meant. "Forget the meat" is not.
    return Forget(subject, Certainty.POSSIBLE) if subject.istitle() else None


def certainty_of(order: Order) -> Certainty:
    if order.form.groupdict().get("edits") and not order.is_explicit:
        # "Remove my address" may as well be about the letter in hand.
        return Certainty.POSSIBLE
    if said.AMBIGUOUS.match(order.whole) and not order.is_polite and not order.is_explicit:
        return Certainty.POSSIBLE
    if says_more(order.before):
        return Certainty.PROBABLE if order.is_explicit or order.is_polite else Certainty.POSSIBLE
    is_asked = "?" in order.whole and (says_more(order.after) or not order.is_polite)
    is_qualified = said.PROVISO.match(f" {order.after.lstrip()}") or is_request(order.after)
    return Certainty.PROBABLE if is_asked or is_qualified else Certainty.PLAIN
