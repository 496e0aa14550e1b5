"""Carries out one request on a session, and says what came of it."""

import zlib
from dataclasses import dataclass, field

import numpy as np
from django.utils.translation import gettext as _

from core.errors import InvalidInputError
from talent.models import Session
from talent.parsing.request import ABOUT_PEOPLE, Intent, References, Request
from talent.search import profiles, wording
from talent.search.criteria import People
from talent.search.outcome import PAGE, Outcome, chips_of, matches_of
from talent.search.revising import is_in_force, revised, without
from talent.search.state import MAX_FILTERS, Filter, Result, State
from talent.search.table import Table

MAX_STEPS = 50
MAX_PEOPLE = 10
COMPARED_BY_DEFAULT = 3
MAX_SUGGESTIONS = 5


@dataclass
class Answering:
    """Changes the session, and leaves the saving to whoever locked it."""

    session: Session
    table: Table
    page: slice = field(default_factory=lambda: slice(PAGE))
    sentences: list[str] = field(default_factory=list)
    # The numbers of those whom the request pointed at.
    people: list[int] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.outcome = Outcome(self.session.key, self.table.pool_id, len(self.table))
        self.stand_at(self.session.steps)

    def stand_at(self, steps: list[object]) -> None:
        self.session.steps = steps[-MAX_STEPS:]
        self.current = Result(self.table, State.model_validate(steps[-1] if steps else {}))

    def answer(self, request: Request) -> Outcome:
        outcome = self.outcome
        outcome.unresolved, outcome.refused = request.unresolved, request.refused
        is_first = not self.session.steps and request.intent not in (*ABOUT_PEOPLE, Intent.UNDO)
        outcome.intent = Intent.NEW_SEARCH if is_first else request.intent
        if not len(self.table):
            self.say(_("This pool has no candidates yet. Import some, or load the sample."))
        elif request.intent == Intent.UNDO:
            self.undo()
        elif request.intent in ABOUT_PEOPLE:
            self.present(request)
        elif request.changes_search:
            self.search(request)
        elif request.wants_reset:
            self.move_to([])
            self.say(_("The search is cleared."))
        else:
            self.say(_("I found nothing to search by. Try a skill, a place, a title or a trait."))
            if outcome.intent != Intent.NEW_SEARCH:
                self.list_matches()
        self.own_up(request)
        return self.finish()

    def say(self, sentence: str) -> None:
        self.sentences.append(sentence)

    def undo(self) -> None:
        self.say(_("Undone.") if self.session.steps else _("There is nothing to undo."))
        self.move_to(self.session.steps[:-1])
        self.list_matches()

    def search(self, request: Request) -> None:
        kept, excluded = map(self.referred_to, (request.references, request.excluded))
        self.people = kept + excluded
        if (request.references.are_definite or request.excluded.are_definite) and not self.people:
            self.say(_("I could not tell whom you mean."))
            return self.list_matches()
        before = self.current.state
        if request.removed and not any(
            is_in_force(each, before.filters) for each in request.removed
        ):
            self.outcome.intent = request.intent = Intent.EXCLUDE
        if request.intent != Intent.FILTER_NEW and (earlier := self.earlier_matches()):
            before = before.having([*before.filters, earlier])
        if all(without(before.filters, each) == list(before.filters) for each in request.dropped):
            request.unresolved += [
                wording.subject_text(each, self.table)
                for each in request.dropped
                if self.session.steps and request.intent != Intent.NEW_SEARCH
            ]
        state = revised(self.table, before, request, kept, excluded)
        if self.outcome.intent == Intent.FILTER_FROM_CURRENT and not state.is_within(before):
            self.outcome.intent = Intent.FILTER_NEW
        return self.try_state(state)

    def try_state(self, state: State) -> None:
        if len(state.filters) > MAX_FILTERS:
            raise InvalidInputError(_("A search can have at most %s filters.") % MAX_FILTERS)
        result = Result(self.table, state)
        if not result.total:
            return self.suggest_relaxing(result)
        if not self.session.steps or state != self.current.state:
            self.move_to([*self.session.steps, state.model_dump(mode="json")], result)
        return self.list_matches()

    def move_to(self, steps: list[object], result: Result | None = None) -> None:
        self.stand_at(steps)
        self.current = result or self.current
        numbers = self.table.numbers[self.current.funnel[-1]]
        self.session.matches = zlib.compress(np.diff(numbers, prepend=0).tobytes(), 1)
        self.session.revision, self.session.focus = self.table.revision, []

    def earlier_matches(self) -> Filter | None:
        """If the pool has changed, people who now match were never among "these"."""
        if not self.session.steps or self.session.revision == self.table.revision:
            return None
        numbers = np.frombuffer(zlib.decompress(self.session.matches), np.int64).cumsum()
        if not (self.current.funnel[-1] & ~self.table.among(numbers)).any():
            return None
        return Filter(criterion=People(numbers=tuple(numbers.tolist()), reason="earlier"))

    def list_matches(self) -> None:
        if not self.session.steps:
            return
        self.outcome.total = self.current.total
        self.outcome.matches = matches_of(self.current, self.current.numbers(self.page))
        self.outcome.suggestions = wording.next_steps(self.current)
        self.say(wording.result_text(self.current))

    def suggest_relaxing(self, result: Result) -> None:
        labels = [wording.filter_text(each, self.table) for each in result.state.filters]
        self.say(_("Nobody matches: %s.") % "; ".join(labels))
        totals = [(result.total_without(place), label) for place, label in enumerate(labels)]
        self.outcome.suggestions = [
            _("Without “%(filter)s”: %(total)s") % {"filter": label, "total": total}
            for total, label in sorted(totals, reverse=True)[:MAX_SUGGESTIONS]
            if total
        ] or [
            _("“%(filter)s” alone: %(total)s") % {"filter": label, "total": met.sum()}
            for label, met in zip(labels, result.met, strict=True)
        ]
        self.say(_("Try relaxing one. %s.") % "; ".join(self.outcome.suggestions))
        if self.session.steps:
            self.say(_("Your previous matches (%s) are kept.") % self.current.total)

    def referred_to(self, references: References) -> list[int]:
        """A name means those who bear it among the matches or, if none does, in the pool."""
        if not references.are_definite:
            return []
        listed = self.current.numbers() if self.session.steps else []
        if any(not -len(listed) <= place < len(listed) for place in references.places):
            return []
        people = [listed[place] for place in references.places]
        for namesakes in references.named:
            bearers = set(namesakes)
            people += [number for number in listed if number in bearers] or namesakes
        if references.has_pronoun:
            people = (self.session.focus[:1] or listed[:1]) + people
        return list(dict.fromkeys(people))

    def present(self, request: Request) -> None:
        people = self.referred_to(request.references)
        if not (request.references.are_definite or request.unresolved) and self.session.steps:
            wanted = COMPARED_BY_DEFAULT if request.intent == Intent.COMPARE else 1
            count = request.top or (MAX_PEOPLE if request.references.has_plural else wanted)
            focus = self.session.focus if len(self.session.focus) >= min(2, wanted) else []
            people = (not request.top and focus) or self.current.numbers(slice(count))
        outcome = self.outcome
        outcome.matches = matches_of(self.current, people[:MAX_PEOPLE])
        if not outcome.matches:
            return self.say(
                _("I could not tell whom you mean. Give a name, or a place in the list.")
            )
        outcome.total = len(outcome.matches)
        self.people = self.session.focus = people[:MAX_PEOPLE]
        if request.intent == Intent.INTERVIEW:
            outcome.questions = list(map(profiles.questions_for, outcome.matches))
            return self.say(_("Interview questions, from their strengths and gaps."))
        outcome.details = profiles.details_of([match.candidate for match in outcome.matches])
        return self.say(_("Side by side.") if outcome.total > 1 else _("Here is the profile."))

    def own_up(self, request: Request) -> None:
        for words, meaning in request.assumed:
            self.say(
                _("I took “%(words)s” as “%(meaning)s”.") % {"words": words, "meaning": meaning}
            )
        if request.unresolved:
            self.say(
                _("Not understood, and so not applied: %s.") % wording.quoted(request.unresolved)
            )
        if request.refused:
            sentence = _("Declined, since hiring must not depend on such personal attributes: %s.")
            self.say(sentence % wording.quoted(request.refused))

    def finish(self) -> Outcome:
        outcome, state = self.outcome, self.current.state
        outcome.current_total = self.current.total if self.session.steps else 0
        outcome.filters = chips_of(self.current)
        outcome.sort = wording.sort_text(state.sort) if state.sort else ""
        outcome.understanding = " ".join(self.sentences)
        return outcome
