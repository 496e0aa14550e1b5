"""Cuts a message into clauses, and tells those that ask from those that tell."""

import re
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from guides.reading.gist import Gist, gist_of
from guides.reading.grammar import Kind, kind_of
from inference.clauses import BREAK, PLEASANTRY, SHORT_MESSAGE
from inference.text import HAN_CHARACTER, fold

MOST_CLAUSES = 8
CLOSING_CHARACTERS = 150
# Longer than any plain question, move or pleasantry.
LONGEST_CLAUSE = 80
LONGEST_CLAUSE_ZH = 30
UNREAD = Gist("...", frozenset())
# People often run a question on from a report with no punctuation.
RUN_ON = (
    r" (?=but\b|(?:(?:so|and|now|then) ){0,2}(?:what(?:'?s| is)? (?:next|now|the next step)\W*$"
    r"|(?:what|how) (?:do|should|can) (?:i|we)\b)|(?:now|then) what\W*$)"
    r"|(?<=[了啦])(?=那?(?:接下来|然后|再来|接着|下一步)|但是|可是)"
)
PAUSE = re.compile(f"{BREAK.pattern}|{RUN_ON}")
# Words that belong to the question after them.
LEAD_IN = (" me", " know", " ask", " so", " and", " now", " then")
QUESTION_OPENING = re.compile(
    rf"(?:\W|{PLEASANTRY})*+(?:wh?at(?:'?s)?(?! (?:an?|appears|looks|seems) )|why|how"
    r"|who (?:do|did|can|should)"
    r"|(?:where|when|which \w+)(?:'s| (?:am|is|are|was|were|do|does|did|can|should|will))"
    r"|(?:am|is|are|was|were|does|can|could|should|shall|will|would|may|must)"
    r" (?:i|we|you|it|this|that|these|they|there|the|my)|(?:do|did|have) (?:i|we|you)"
    r"|help|explain|(?:tell|show|give|teach) me|i (?:need help|wonder)|any (?:idea|tip)s?)\b"
)
# A step may say "check whether it leaks", which asks nothing.
CHECKING_ZH = re.compile("检查|确认|确保|观察|留意|看看")
QUESTION_PARTICLE_ZH = re.compile(r"[吗呢]\W*$|[了好完]没有?\W*$|请问|帮我|教我|告诉我")
QUESTION_WORD_ZH = re.compile(
    r"为何|是否|有没有|可不可以|([是能要会该行对用])不\1"
    r"|(?<![没不])(?:什么|怎么|怎样|如何|啥|哪|多[少久]|(?<![好十])几[点步度])(?!.{0,3}[都也])"
)


@dataclass(frozen=True)
class Clause:
    text: str
    folded: str

    @property
    def is_brief(self) -> bool:
        limit = LONGEST_CLAUSE_ZH if HAN_CHARACTER.search(self.folded) else LONGEST_CLAUSE
        return len(self.folded.strip()) <= limit

    @cached_property
    def gist(self) -> Gist:
        return gist_of(self.folded) if self.is_brief else UNREAD

    @cached_property
    def kind(self) -> Kind | None:
        return kind_of(self.gist)

    @property
    def is_courtesy(self) -> bool:
        return not self.gist.words

    @cached_property
    def asks(self) -> bool:
        if "?" in self.folded or QUESTION_OPENING.match(self.folded):
            return True
        if not self.folded.isascii() and asks_in_chinese(self.folded):
            return True
        # A bare "next step" or "previous step" is an order.
        return self.kind is not None and not (self.gist.words == "@" and self.gist.target.offset)


def asks_in_chinese(folded: str) -> bool:
    word = QUESTION_WORD_ZH.search(folded)
    is_direct = word and not CHECKING_ZH.search(folded, 0, word.start())
    return bool(is_direct or QUESTION_PARTICLE_ZH.search(folded))


def split(text: str) -> tuple[str, list[Clause]]:
    """What comes before the closing clauses, unread, and those clauses.

    Only the end of a long text is read, so that the time stays bounded: it is where people ask.
    """
    tail = text if len(text) <= SHORT_MESSAGE else text[-CLOSING_CHARACTERS:]
    folded = fold(tail)
    ends = [
        pause.end()
        for pause in PAUSE.finditer(folded)
        if pause[0] != " " or not f" {folded[: pause.start()]}".endswith(LEAD_IN)
    ]
    bounds = sorted({0, *ends, len(tail)})[-MOST_CLAUSES - 1 :]
    if len(tail) < len(text) and len(bounds) > 2 and not bounds[0]:
        del bounds[0]  # The cut fell inside this clause.
    clauses = [Clause(tail[start:end], folded[start:end]) for start, end in pairwise(bounds)]
    return text[: len(text) - len(tail) + bounds[0]], clauses
