"""Leaving a task in a chat, and coming back to it."""

import re

from conversations.turns.turn import Turn
from guides.access import sessions_of
from guides.finding import has
from guides.models import Session
from guides.reading.moves import read_move
from guides.reading.questions import Kind, read_question
from inference.text import terms
from roles.models import Role

LEAVES = re.compile(
    r"^\W*(?:(?:ok|please|let's|i want to|我们?|先|算了)\W*)*(?:(?:stop|cancel|quit|end|exit|leave)"
    r"(?: (?:the|this|that))?(?: (?:task|guide|walkthrough))?"
    r"|不(?:想)?做了|(?:停止|取消|结束|退出)(?:这个)?(?:任务|指南|引导)?)"
    r"(?: please|吧)?\W*$"
)
RETURNS = re.compile(r"\b(?:back to|resume|return to|(?:continue|carry on) with)\b|回到|继续")
ANY_TASK = set(terms("task guide 任务 指南"))
NAMES_A_STEP = re.compile(r"\bsteps?\b|步")
# Any role can be told these.
SAID_TO_ANYONE = re.compile(
    r"\b(?:continue|proceed|(?:go|carry) on|keep going|repeat|again|start|undo)\b"
    r"|继续|再[说讲]|开始"
)
# In messages. After a longer one, "what's next?" may be about anything.
MAX_ASIDE = 10


def tasks_of(turn: Turn) -> list[Session]:
    """The one that was last worked on comes first."""
    return list(sessions_of(turn.conversation.user).filter(conversation=turn.conversation))


def returned_to(turn: Turn, text: str) -> Session | None:
    """The task named in "back to the bookcase"."""
    if not has(RETURNS, text):
        return None
    words, tasks = set(terms(text)), [task for task in tasks_of(turn) if not task.is_finished]
    named = [task for task in tasks if words.intersection(terms(task.name))]
    return next(iter(named or (tasks if words & ANY_TASK else [])), None)


def ends_aside(turn: Turn, text: str) -> bool:
    """Whether this is about the steps of a task that another role has just interrupted."""
    question = read_question(text)
    if not (read_move(text) or (question.is_plain and question.kind is not Kind.HELP)):
        return False
    is_ambiguous = has(SAID_TO_ANYONE, text) or turn.role.role_type == Role.Type.INTERVIEWER
    if is_ambiguous and not has(NAMES_A_STEP, text):
        return False
    recent = turn.conversation.messages.filter(position__gt=turn.message.position - MAX_ASIDE)
    return any(
        not task.is_finished and recent.filter(content__contains=task.pk).exists()
        for task in tasks_of(turn)[:1]
    )
