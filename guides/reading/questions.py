"""Which template a question calls for, and whether that template answers all of it."""

import re
from dataclasses import dataclass, replace

from guides.reading.clauses import Clause, split
from guides.reading.gist import THIS_STEP
from guides.reading.grammar import FIRST_STEP, PREVIOUS_STEP, WHAT_TO_DO, Kind
from guides.reading.moves import move_in
from guides.reading.reports import is_undone

__all__ = ["Kind", "Question", "read_question"]


@dataclass(frozen=True)
class Question:
    kind: Kind
    # A template built from the step answers it fully. If not, `kind` is only the nearest guess.
    is_plain: bool
    offset: int = 0
    # Counted from 1; the final step is -1.
    number: int | None = None
    is_overall: bool = False


STATEMENT = re.compile(
    r"\b(?:i|we|they|it|that|is|are|was|were|ha(?:s|ve)|looks?|sounds?|done|\w{2,}ed)\b"
    r"|[了啦好完已]|正在"
)
ACHIEVEMENT = re.compile(
    r"\b(?:i|we)(?:'ve| have| just| already| also){0,2} (?:\w{2,}e[dn]|did|put|made|took|got|set)\b"
    r"|\b(?:done|finished|ready|passed)\b|[好完][了啦]|完成|已经"
)
TROUBLE = re.compile(
    r"n't\b|\b(?:not?(?! problem)|never|nothing|cannot|dont|cant|wont|but|too \w+|if|unless|only"
    r"|without|instead|still|wrong|mistake|accident\w*|trouble|weird|strange|broke\w*|burst"
    r"|burn\w+|spil\w+|dropped|lost|missing|stuck|leak\w*|fail\w*|hurts?|bleed\w*|myself|my finger"
    r"|fire|smok\w+|ran out|messed|an? problem)\b"
    r"|[没不太却但错坏破断裂漏洒焦糊卡丢伤痛烫]|可是|如果|要是|奇怪|失败|流血|着火|冒烟|用完|到手"
)
EVERYTHING = re.compile(r"\b(?:all (?:of )?(?:the )?(?!done|finished|right)\w|everything)")
HINTS = {
    Kind.PROGRESS_OVERVIEW: re.compile(r"\b(?:progress|steps|how far)\b|进度|还剩"),
    Kind.REQUIRED_TOOLS: re.compile(
        r"\b(?:tools?|equipment|need|use)\b|工具|材料|需要|准备|用什么"
    ),
    Kind.COMPLETION_STATUS: re.compile(r"\b(?:done|finished|complete|ready)\b|完成|[完好]了"),
    Kind.NEXT_STEP: re.compile(r"\bnext\b|下一步|接下来"),
    Kind.CURRENT_STEP: re.compile(r"\b(?:current|where am i)\b|第几步|哪一步"),
}


def read_question(text: str) -> Question:
    unread, clauses = split(text)
    said = [clause for clause in clauses if not clause.is_courtesy]
    asked = [clause for clause in said if clause.asks] or said[-1:]
    if not asked:
        return Question(Kind.HELP, is_plain=False)
    told = [clause for clause in said if clause not in asked]
    questions = [question_in(clause) for clause in asked]
    # "I'm stuck, where am I?" asks one thing.
    wanted = {each for each in questions if each != Question(Kind.HELP, is_plain=True)}
    question = next((each for each in reversed(questions) if each in wanted), questions[-1])
    is_one_question = len(wanted) <= 1 and (len(set(questions)) == 1 or is_lost(asked[0]))
    if unread or not is_one_question or not all(map(is_harmless, told)):
        return replace(question, is_plain=False)
    return in_light_of(told, question, asked[-1]) if told and question.is_plain else question


def question_in(clause: Clause) -> Question:
    target = clause.gist.target
    kind = clause.kind or guess(clause)
    question = Question(kind, bool(clause.kind), target.offset, target.number, target.is_overall)
    if kind is Kind.PROGRESS_OVERVIEW:
        return Question(kind, question.is_plain)
    if kind in (Kind.REQUIRED_TOOLS, Kind.COMPLETION_STATUS) and target == THIS_STEP:
        return replace(question, is_overall=bool(EVERYTHING.search(clause.folded)))
    if kind is Kind.NEXT_STEP and target == THIS_STEP:
        return replace(question, offset=1)
    if FIRST_STEP.fullmatch(clause.gist.words):
        return replace(question, number=1)
    if PREVIOUS_STEP.fullmatch(clause.gist.words):
        return replace(question, offset=-1)
    return question


def guess(clause: Clause) -> Kind:
    return next((kind for kind, hint in HINTS.items() if hint.search(clause.folded)), Kind.HELP)


def is_lost(clause: Clause) -> bool:
    return clause.kind is Kind.HELP and not clause.gist.words.endswith("?")


def is_harmless(clause: Clause) -> bool:
    """Whether this is a report of things going to plan, which leaves the question as it is."""
    if move_in(clause.gist):
        return True
    folded = clause.folded
    return bool(STATEMENT.search(folded)) and not (TROUBLE.search(folded) or is_undone(folded))


def in_light_of(told: list[Clause], question: Question, asked: Clause) -> Question:
    """After a success, "what should I do?" asks for the next step; otherwise, for advice."""
    wants_direction = bool(WHAT_TO_DO.fullmatch(asked.gist.words))
    if not wants_direction and question.kind is not Kind.HELP:
        return question
    if any(ACHIEVEMENT.search(clause.folded) for clause in told):
        return Question(Kind.NEXT_STEP, is_plain=True, offset=1) if wants_direction else question
    return replace(question, is_plain=all(move_in(clause.gist) for clause in told))
