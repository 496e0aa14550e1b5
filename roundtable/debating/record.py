"""What has been said at a table, and the part of it that fits in a prompt."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import chain, zip_longest

from inference.clauses import is_request
from inference.prompts import estimate_tokens
from inference.text import fold, terms
from memory.models import Passage
from memory.passages import Utterance, sentences_of
from memory.recall.notebook import Notebook
from memory.recall.query import Query
from roundtable.models import Stage, Turn

# Of the room, what the latest turns get once the whole does not fit. Recall has the rest.
RECENT_SHARE = 0.6
MAX_RECALL_TOKENS = 4000
# Their window moves this many turns at a time, since each move empties the server's cache.
STEP = 8
MAX_QUESTIONS, HITS = 8, 12
# A question gets this many of its best matches before any other cue has a second.
QUESTION_HITS = 6
LOOKS_BACK = re.compile(
    r"\b(?:remind|recall|remember|forgot\w*|repeat|earlier)\b|提醒|记得|忘了|再说一|之前|先前"
)
HEADING = "Recalled from before that, which is too long to give whole:"


class Record:
    def __init__(self) -> None:
        self.turns: list[Turn] = []
        self.lines: list[str] = []
        self.notebook = Notebook()
        # Most cues come back turn after turn.
        self.query_of = lru_cache(maxsize=100)(Query.of)
        self.hits = lru_cache(maxsize=100)(self.search)
        self.is_nearly_full = False

    @property
    def last_position(self) -> int:
        return len(self.turns)

    def extend(self, turns: Sequence[Turn]) -> None:
        new = [turn for turn in turns if turn.position > self.last_position]
        self.turns += new
        self.lines += [line_of(turn, turn.content) for turn in new]

    def said_by(self, seat_id: str, *, others: bool = False) -> list[str]:
        chosen = (
            turn for turn in self.turns if turn.seat_id and (turn.seat_id == seat_id) != others
        )
        return [turn.content for turn in chosen if turn.makes_a_point]

    def told_within(self, room: int, seats: int, subjects: Sequence[str]) -> str:
        """Whole if it fits. `subjects` say what to recall besides what the latest turns raise."""
        lines = self.lines[:]
        size = sum(map(estimate_tokens, lines))
        self.is_nearly_full = size > room / 2
        if size <= room or not lines:
            return "\n".join(lines)
        kept = len(list(fitting(lines[::-1], max(room * RECENT_SHARE, room - MAX_RECALL_TOKENS))))
        start = len(lines) - kept
        start += -start % STEP if kept >= 2 * STEP else 0
        latest = self.turns[: len(lines)][-seats - 1 :]
        self.note(self.turns[:start])
        asked = [self.hits(question, start) for question in questions_in(latest)]
        echoed = self.notebook.recall(self.words_of(latest[-1].content), start + 1, HITS)
        raised = [echoed, *(self.hits(subject, start) for subject in subjects)]
        first = [*(hits[:QUESTION_HITS] for hits in asked), *(hits[:1] for hits in raised)]
        room -= sum(map(estimate_tokens, [*lines[start:], HEADING]))
        recalled = self.retold([*in_turn(first), *in_turn(asked + raised)], room)
        return "\n".join([*lines[start:], "", HEADING, *recalled])

    def search(self, cue: str, last_position: int) -> list[Passage]:
        return self.notebook.recall(self.query_of(cue), last_position + 1, HITS)

    def words_of(self, text: str) -> Query:
        """Embedding a whole speech would hold up the next, and would blur its points anyway."""
        blank = self.query_of("")
        return replace(blank, text=text, terms=tuple(terms(text)), vector=0 * blank.vector)

    def retold(self, best_first: Sequence[Passage], room: int) -> list[str]:
        """As many as fit, in the order that they were said."""
        by_position: dict[int, list[Passage]] = defaultdict(list)
        for passage in {each.pk: each for each in best_first}.values():
            turn = self.turns[passage.position - 1]
            if (room := room - estimate_tokens(line_of(turn, passage.content))) < 0:
                break
            by_position[turn.position].append(passage)
        return [
            line_of(
                self.turns[position - 1],
                " … ".join(each.content for each in sorted(passages, key=lambda each: each.pk)),
            )
            for position, passages in sorted(by_position.items())
        ]

    def note(self, turns: Sequence[Turn]) -> None:
        for turn in turns:
            if turn.position not in self.notebook.noted:
                self.notebook.note(utterance_of(turn))

    def get_ready(self) -> None:
        """Embed what may soon have to be recalled, while the model is writing."""
        if self.is_nearly_full:
            self.note(self.turns[:])


def line_of(turn: Turn, content: str) -> str:
    """One line, so that nothing in it can pass for another turn."""
    who = turn.seat.name if turn.seat else "The user"
    role = turn.seat and turn.role_name != who and f"as {turn.role_name}"
    when = f"round {turn.round}" if turn.seat and turn.stage == Stage.DISCUSSION else turn.stage
    about = ", ".join(filter(None, [role or "", when.replace("_", " ")]))
    return f"[{turn.position}] {who} ({about}): {' '.join(content.split())}"


def utterance_of(turn: Turn) -> Utterance:
    speaker = turn.seat.name if turn.seat else ""
    return Utterance(
        "", "", turn.position, "", not turn.seat, speaker, turn.content, turn.created_at
    )


def questions_in(turns: Sequence[Turn]) -> list[str]:
    """The user's words first, and then the latest."""
    users = [turn.content for turn in reversed(turns) if not turn.seat]
    asked = (each for turn in reversed(turns) if turn.seat for each in requests_in(turn.content))
    return [*users, *asked][:MAX_QUESTIONS]


def requests_in(text: str) -> list[str]:
    return [sentence for sentence in sentences_of(text) if asks(fold(sentence))]


def asks(folded: str) -> bool:
    return is_request(folded) or bool(LOOKS_BACK.search(folded))


def in_turn(rankings: Sequence[Sequence[Passage]]) -> Iterator[Passage]:
    return filter(None, chain.from_iterable(zip_longest(*rankings)))


def fitting(lines: Sequence[str], room: float) -> Iterator[str]:
    for line in lines:
        if (room := room - estimate_tokens(line)) < 0:
            return
        yield line
