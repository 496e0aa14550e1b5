"""Messages that only move the step: an order, or a report with no content."""

import re
from dataclasses import dataclass

from guides.reading import chinese
from guides.reading.clauses import Clause, split
from guides.reading.gist import THIS_STEP, Gist
from guides.reading.grammar import Kind
from guides.reading.spelling import NUMBER, number_from


@dataclass(frozen=True)
class Move:
    by: int = 0
    # The final step is -1.
    to: int | None = None
    finishes: bool = False


FORWARD = Move(by=1)
# As in the grammar, these match a clause's whole gist.
DONE = r"(?:done|finished|completed?)"
THING = "(?:it|this|that|them|both|step|@|everything)"
FINISHED = re.compile(
    f"""(?:i (?:am|are|have)?)? (?:all)? (?:{DONE} (?:with)? {THING}? | did {THING}) (?:too)?
    | {THING} (?:is|are|has been)? (?:all)? {DONE} (?:too)?
    | (?:@|这个)? 也? (?:{chinese.DONE}了 | [做弄](?:好|完成?) | 已?完成 | 搞定 | 做了) @? 了?""",
    re.VERBOSE,
)
ONWARD = re.compile(
    """skip (?:it|this|that|step|@)? | (?:i (?:am|are))? (?:move|moving) on | continue | proceed
    | go on | carry on | keep going | 先?[跳略]过 (?:@|这个)? | @先?跳过 | 继续 | 往下""",
    re.VERBOSE,
)
COUNTED = re.compile(
    f"""(?:go|move|step|take me|jump|skip)?
    (?:(?P<back>back(?:wards?)? | undo | (?:往[回后]|[后倒回])?退回? | 返回|回去|往回|撤销|复原)
      | forward | ahead | skip | 前进 | 跳过)
    (?:by)? (?:(?P<count>{NUMBER}) (?:steps?|个?步骤?)? | step | that | it | 去)?""",
    re.VERBOSE,
)
JUMP = re.compile(
    """(?:go|move|jump|skip|take me|return|switch)? (?:back|ahead|on)? to @
    | (?:go|back|start (?:from)? | i (?:am|are) (?:back|doing|up to)?)? @
    | (?:直接)? (?:[跳回退做换]?到|[返退跳]?回到?|正?在做?|去|进入|前往) @ 了? | 从@开始""",
    re.VERBOSE,
)
RESTART = re.compile(
    """(?:i (?:am|are) ready to)? (?:start|begin|restart|reset|get started) (?:over|again)?
    | (?:start (?:over|again)? (?:from|at) | (?:go)? back to | from)
      (?:start|beginning|top|scratch)
    | (?:重新|从头)?开始 | 重新?来过? | 从头(?:再?来|@) | 回到(?:开头|最开始)""",
    re.VERBOSE,
)


def read_move(text: str) -> Move | None:
    unread, clauses = split(text)
    if unread:
        return None
    said = [clause for clause in clauses if not clause.is_courtesy]
    if len(said) > 1 and said[-1].asks and asks_what_to_do(said[-1]):
        said.pop()
    moves = {None if clause.asks else move_in(clause.gist) for clause in said}
    if len(moves) > 1 and all(move and move.by >= 0 for move in moves):
        moves.discard(FORWARD)  # "Done, go to step 4" is one move.
    return moves.pop() if len(moves) == 1 else None


def asks_what_to_do(clause: Clause) -> bool:
    is_about_now = clause.kind is Kind.CURRENT_STEP and clause.gist.target == THIS_STEP
    return is_about_now or clause.kind is Kind.NEXT_STEP


def move_in(gist: Gist) -> Move | None:
    target, words = gist.target, gist.words
    if len(gist.targets) > 1:
        return None
    if FINISHED.fullmatch(words):
        if target.is_overall or target.number == -1:
            return Move(finishes=True)
        if target.number:
            return Move(to=target.number, by=1)
        return FORWARD if target == THIS_STEP else None
    if RESTART.fullmatch(words):
        return Move(to=1)
    if target != THIS_STEP:
        if not JUMP.fullmatch(words):
            return None
        if target.offset:
            return Move(by=target.offset)
        return Move(to=target.number) if target.number else None
    if ONWARD.fullmatch(words):
        return FORWARD
    if counted := COUNTED.fullmatch(words):
        count = number_from(counted["count"] or "1")
        return Move(by=-count if counted["back"] else count) if count else None
    return None
