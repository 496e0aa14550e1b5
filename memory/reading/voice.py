"""Finds where users speak sincerely, and of themselves."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby, zip_longest

from inference.clauses import is_request
from inference.text import fold
from memory.reading import framing
from memory.reading.boundaries import QUOTED, REASON
from memory.reading.patterns import any_of
from memory.reading.role_play import begins_role_play, ends_role_play
from memory.reading.secrets import holds_secret
from memory.reading.splitting import Clause, clauses_in, opening_of
from memory.reading.subjects import IN_THE_ROLE_OF
from memory.reading.topic import Topic

__all__ = ["Remark", "begins_role_play", "ends_role_play", "own_words", "remarks_in"]

LONGEST_CLAUSE = 240

FIRST_PERSON = any_of(
    r"\b(?:i|im|ive|my|myself|we|our)\b|^as an? |^call me\b",
    r"^(?!please)\S+ \S+ .*(?<!\bfor )\bme\b",
    r"(?<![帮给诉替醒])我|(?<!日)本人|^[身作]为",
)
QUESTION = any_of(
    r"(?:am|do|did|does|is|are|was|have|would|will|could|should) (?:i|my|we|you|it|there)\b",
    r"(?:what(?! i\b)|why|how|where(?! i live)|who|is|are|does|should)\b",
    r".*(?:该.+还是|是不是|有没有|会不会|要不要|该不该|是否|[吗么吧]$)",
)
SPEAKS_IN_ROLE = any_of(
    r"\b(?:i|my)\b|^(?:what|which|how|is)\b(?!.*\byou)|^(?!请|帮|给|.*你).*[^ -~]"
)
GIVES_REASON = any_of(rf"\b{REASON}\b|因为|毕竟")


@dataclass(frozen=True)
class Remark:
    """A clause that the user wrote and means."""

    clause: Clause
    # A question, an order or the "my wife" of "my wife says…" asserts nothing.
    is_asserted: bool
    # What to put before a clause that leaves out its subject, when that is the user.
    subject: str = ""
    # If it has no subject, it goes on about whoever was mentioned before it.
    follows_somebody_else: bool = False

    @property
    def is_about_speaker(self) -> bool:
        return self.is_asserted and bool(self.subject or FIRST_PERSON.search(self.clause.folded))


def own_words(message: str) -> list[str]:
    """The parts of a message, word for word, in which the user speaks of themselves."""
    spans: list[tuple[int, int]] = []
    previous: Clause | None = None
    for remark in remarks_in(message):
        clause = remark.clause
        if not remark.is_about_speaker:
            continue
        start = clause.start
        if previous and remark.subject and adjoins(previous, clause):
            start, _ = spans.pop()
        spans.append((start, clause.end))
        previous = clause
    return [message[start:end] for start, end in spans]


def adjoins(first: Clause, second: Clause) -> bool:
    return second.start - first.end <= len(first.mark) + len(second.lead) + 2


def remarks_in(message: str) -> Iterator[Remark]:
    topic = Topic()
    for _, sentence in groupby(typed_clauses(message), key=lambda clause: clause.sentence):
        clauses = list(sentence)
        if not holds_secret(message[clauses[0].start : clauses[-1].end]):
            yield from remarks_of_sentence(clauses, topic)


def remarks_of_sentence(clauses: list[Clause], topic: Topic) -> Iterator[Remark]:
    asks = False
    for clause, following in zip_longest(clauses, clauses[1:]):
        if len(clause.text) > LONGEST_CLAUSE or framing.SUPPOSED.search(clause.folded):
            topic.pass_to_somebody_else()
            return
        if report := framing.REPORTED.search(clause.folded):
            end = report.start()
            source = replace(clause, text=clause.text[:end], folded=clause.folded[:end])
            yield Remark(source, is_asserted=False)
            topic.pass_to_somebody_else()
            return
        asks = is_asked(clause, follows_request=asks) or casts_assistant(clause, following)
        follows_somebody_else = topic.is_somebody_else
        subject = topic.subject_of(clause, following, is_request=asks)
        yield Remark(clause, not asks, subject, follows_somebody_else)


def casts_assistant(clause: Clause, following: Clause | None) -> bool:
    """ "As a teacher, explain this" makes a teacher of the assistant."""
    is_role = IN_THE_ROLE_OF.match(clause.folded)
    return bool(is_role) and not (following and SPEAKS_IN_ROLE.search(following.folded))


def is_asked(clause: Clause, *, follows_request: bool) -> bool:
    """Whether this is a question or an order, or the rest of one."""
    if follows_request and GIVES_REASON.search(clause.lead):
        return False
    if follows_request and clause.lead == "and":
        return True
    return "?" in clause.mark or is_request(clause.folded) or bool(QUESTION.match(clause.folded))


def typed_clauses(message: str) -> list[Clause]:
    """The clauses up to the first that hands over to other people's words or to fiction."""
    text = opening_of(message)
    folded = fold(text)
    if framing.IRONY.search(folded) or begins_role_play(message):
        return []
    clauses = clauses_in(text)
    for number, clause in enumerate(clauses):
        if framing.MAKE_BELIEVE.search(clause.folded):
            return clauses[:number]
        if framing.WORK_ON_TEXT.search(clause.folded):
            # With no text after the request, the text is what came before it.
            return clauses[:number] if text_follows(clauses[number:]) else []
        if clause.mark == ":" and not framing.OWN_HEADING.search(clause.folded):
            return [] if framing.DOCUMENT.match(folded) else clauses[: number + 1]
    is_pasted = len(text) < len(message) or framing.DOCUMENT.search(folded)
    return [] if is_pasted else clauses


def text_follows(clauses: list[Clause]) -> bool:
    return any(
        clause.mark == ":" or QUOTED in clause.folded or ("\n" in clause.mark and following)
        for clause, following in zip_longest(clauses, clauses[1:])
    )
