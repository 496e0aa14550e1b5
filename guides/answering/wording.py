"""Answers made from the steps alone. They are plain text, a line for each thing said."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from guides.models import Session
from guides.plans import steps_of
from guides.reading.questions import Kind, Question
from guides.steps import Step

Lines = Iterator[str]


@dataclass(frozen=True)
class Wording:
    session: Session

    @property
    def steps(self) -> Sequence[Step]:
        return steps_of(self.session)

    @property
    def current(self) -> int:
        return self.session.step or 1

    def answer(self, question: Question) -> str:
        return "\n".join(self.lines_for(question))

    def without_model(self, question: Question, related: int | None) -> str:
        """For what the model should have answered. It claims no more than is known."""
        return "\n".join(self.last_known(question, related))

    def last_known(self, question: Question, related: int | None) -> Lines:
        if question.is_plain and question.number:
            yield from self.lines_for(question)
            return
        if not question.is_plain:
            yield _("I can't answer that just now.")
        if self.session.step is None:
            yield _(
                "I don't know yet which step you are on. Tell me what you are doing, "
                "or pick a step. The guide begins like this."
            )
            yield from self.step(1)
        elif question.is_plain:
            yield _("I'm not sure where you are, so this goes by the last step I knew of.")
            yield from self.lines_for(question)
        else:
            yield _("This is the last step I knew you to be on.")
            yield from self.in_full(self.current)
        if related and related != self.current and not question.is_plain:
            yield _("This step may bear on your question.")
            yield from self.step(related)

    def arrival(self) -> str:
        return "\n".join(
            self.finished() if self.session.is_finished else self.in_full(self.current)
        )

    def acknowledgement(self) -> str:
        """To a report, which may mean that the step is under way or that it is done."""
        if self.session.is_finished:
            return self.arrival()
        is_last = self.current == self.session.total
        onward = (
            _("Say “done” to finish.")
            if is_last
            else _("Say “done” for the next step: %s") % self.steps[self.current].label
        )
        return "\n".join([*self.step(self.current), *self.signs(self.current), onward])

    def lines_for(self, question: Question) -> Lines:
        total = self.session.total
        named = total if question.number == -1 else question.number
        number = named or self.current + question.offset
        is_about_now = not named and question.offset >= 0
        if question.kind is Kind.REQUIRED_TOOLS and question.is_overall:
            yield from self.all_tools()
        elif self.session.is_finished and is_about_now:
            yield from self.finished()
        elif question.kind is Kind.PROGRESS_OVERVIEW or question.is_overall:
            yield from self.progress(is_about_end=question.kind is Kind.COMPLETION_STATUS)
        elif number > total and is_about_now and self.current == total:
            yield _("There is no step after this one. When it is done, you have finished.")
            yield from self.step(total)
        elif not 1 <= number <= total:
            yield _("There is no such step: the last one is step %(total)s.") % {"total": total}
            yield from self.step(self.current)
        else:
            yield from self.about(question.kind, number)

    def about(self, kind: Kind, number: int) -> Lines:
        if kind is Kind.REQUIRED_TOOLS:
            yield from (
                self.tools(number)
                if self.steps[number - 1].tools
                else [_("This step lists no tools.")]
            )
            yield from self.step(number)
        elif kind is Kind.COMPLETION_STATUS:
            yield self.standing_of(number)
            yield from self.step(number)
            yield from self.signs(number)
        elif kind is Kind.CURRENT_STEP:
            yield from self.step(number)
        else:
            yield from self.in_full(number)
        if kind is Kind.HELP:
            yield from self.gaps(self.steps[number - 1])

    def gaps(self, step: Step) -> Lines:
        """Help covers "how long?" and "what should I mind?", which must not go unanswered."""
        if not step.duration:
            yield _("The guide gives no time for this step.")
        if not step.safety_notes:
            yield _("The guide has no warning for this step.")

    def standing_of(self, number: int) -> str:
        if self.session.is_finished or number < self.current:
            return _("You are past this step.")
        if number > self.current:
            return _("You have not reached this step yet.")
        return _("This step is not marked as done yet. Say “done” when it is.")

    def step(self, number: int) -> Lines:
        """Never without its safety notes."""
        step = self.steps[number - 1]
        heading = _("Step %(number)s of %(total)s: %(text)s")
        yield heading % {
            "number": number,
            "total": self.session.total,
            "text": step.title or step.description,
        }
        if step.title and step.title != step.description:
            yield step.description
        for note in step.safety_notes:
            yield _("Take care: %s") % note

    def in_full(self, number: int) -> Lines:
        step = self.steps[number - 1]
        yield from self.step(number)
        yield from self.tools(number)
        if step.visual_cues:
            yield _("Look for: %s") % joined(step.visual_cues)
        yield from self.signs(number)
        if step.duration:
            yield _("Time: %s") % step.duration

    def tools(self, number: int) -> Lines:
        if tools := self.steps[number - 1].tools:
            yield _("You need: %s") % joined(tools)

    def signs(self, number: int) -> Lines:
        if signs := self.steps[number - 1].completion_indicators:
            yield _("It is done when: %s") % joined(signs)

    def all_tools(self) -> Lines:
        tools = list(dict.fromkeys(tool for step in self.steps for tool in step.tools))
        yield (
            _("For the whole task you need: %s") % joined(tools)
            if tools
            else _("This guide lists no tools.")
        )

    def progress(self, *, is_about_end: bool) -> Lines:
        done, total = self.current - 1, self.session.total
        if is_about_end:
            yield _("The task is not finished yet.")
        counts = {
            "done": done,
            "total": total,
            "percent": 100 * done // total,
            "left": total - done,
        }
        yield (
            _(
                "Steps done: %(done)s of %(total)s (%(percent)s%%). "
                "Steps left, counting this one: %(left)s."
            )
            % counts
        )
        yield from self.step(self.current)
        if ahead := [step.label for step in self.steps[self.current :]]:
            yield _("Still to come: %s") % joined(ahead[:10] + ["…"] * (len(ahead) > 10))

    def finished(self) -> Lines:
        yield _("You have finished “%s”. Well done!") % self.session.name
        for note in self.steps[-1].safety_notes:
            yield _("Take care: %s") % note


def joined(items: Sequence[str]) -> str:
    return _("; ").join(item.rstrip(".。") for item in items)
