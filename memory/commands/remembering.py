"""Recognises "remember that…", and tells it from "remember when…?"."""

import re
from dataclasses import dataclass
from itertools import pairwise

from inference.clauses import PLEASANTRY, SIGN_OFF, clause_starts, is_request, says_more
from inference.text import fold
from memory.reading.orders import FROM_NOW_ON
from memory.reading.standing import is_standing

ASKING = (
    r"(?P<asking>(?:can|could|would|will) you (?:please |also )?|你?(?:可不可以|可以|能不能|能))?"
    r"(?:i(?: want| need|'d like| would like) you to "
    r"|我?(?:想要?|要|希望)请?你能?|[你您]要?|以后请?要?|一定要|要|务必)?"
)
VERB = (
    r"(?:(?:always )?remember|memori[sz]e|(?:don't|do not|never) forget|(?:keep|bear) in mind"
    r"|(?:make a|take) note(?: of)?|note down|save (?:this )?to (?:your )?memory"
    r"|for (?:future reference|the future))\b"
    r"|(?:帮我|替我|给我|帮忙)?(?:记住|牢记|记下来?|记一下|记着|记好|记得|(?:别|不要)忘[了记]了?)"
)
LEAD_IN = rf"(?:[\s,]|{PLEASANTRY})*+{ASKING}(?:{VERB})"
LEADING = re.compile(
    rf"{LEAD_IN}(?:\s*(?:please|for me|for later|for next time|一下|[了喔哦啊哈啦](?=\W|$)))*"
    r"(?:\s*(?:this|the following|one thing|这件事|这个|这点|一件事)"
    r"(?: about me| for me)?\s*[:,.。-])?"
    r"(?P<marker>[\s!]*(?:[:,—-]|that\b)[\s:,]*(?:that\b\s*)?)?[\s!]*"
)
TRAILING = re.compile(
    rf"{LEAD_IN}(?: (?:that|this|it)\b|这件事|这个|这一?点|它)?(?:[\s,]*{SIGN_OFF})*\W*$"
)
JOINED_ON = re.compile(r"\s(?=and (?:also |please )?(?:remember|don't forget))|(?<=并且)|(?<=然后)")
SWITCH = re.compile(rf"(?:\W|{PLEASANTRY})*+(?:switch|切换|换成|换到|切到)")
# Reminiscing, or talking about the art of remembering.
REMINISCENCE = re.compile(
    r"(?:one )?(?:time|day|night) (?:i|we|you|when)\b"
    r"|小时候|那[天年次时]|当年|有一[天年次]|以前|上次"
)
NOT_A_FACT = re.compile(
    r"(?:when|what|how|who|where|why|which|whether|the time|me|anything)\b|(?:it|this)\W*$"
    r"|[的得]|.{0,30}(?:[很太好真]难|方法是|的技巧|什么|啥|怎么|如何|多久|多少)"
)
# "Can you remember my name?" tests the memory. "Can you remember I'm vegan?" adds to it.
STATEMENT = re.compile(
    r"\b(?:i|we|is|are|has|to)\b"
    r"|^(?!(?:我的.{0,4}|我|这个)[吗么]).*[^\x00-\x7f]"
)
ABOUT_ONESELF = re.compile(r"(?:i|my|we|our)\b|我")
# These mostly remind of a step in the task at hand.
REMINDING = re.compile(r"forget|in mind|记得|忘")
STEP = re.compile(
    r"to \w|(?:the|it|this|each|every|all)\b.* (?:must|should|(?:needs?|has|have) to)\b"
    r"|[要先再也还]*(?:[加补附写改删把用]|检查|处理|测试|保[留存])"
)
TELLS = re.compile(r"\b(?:i|we|is|are|was|has|have)\b|\b(?:my|our) \w+ \w+s\b|^我|[是叫]")
QUESTION_MARK = re.compile(r"\?|[吗么呢]\W*$")
TAG_QUESTION = re.compile(r"(?:ok|okay|will you|好吗)\W*$")
FIRST_SENTENCE = re.compile(r".+?(?:[!?。\n]|\.(?!\S)|$)", re.DOTALL)
SIGNING_OFF = re.compile(
    rf"(?:[,.!。]\s*{SIGN_OFF}|\s(?:please|for me)|好吗|[吗喔哦])*[\s.!?。,;]*$"
)


@dataclass(frozen=True)
class Remember:
    content: str
    # What else the message says. "Remember that I'm vegan. What should I cook?" wants an answer.
    rest: str = ""
    asks_more: bool = False


def parse(text: str) -> Remember | None:
    folded = fold(text)
    starts = list(clause_starts(folded))
    for start in sorted({*starts, *joints(folded)}):
        if start and TRAILING.match(folded, start):
            return None if "?" in folded[:start] else extract(text, folded, slice(0, start), "")
        if command := LEADING.match(folded, start):
            end = end_of_fact(folded, command.end(), starts)
            fact = folded[command.end() : end]
            follows_request = start and is_request(folded[:start]) and not SWITCH.match(folded)
            # "Write to Bob, and don't forget the deadline" is all one request.
            is_reminder = follows_request and not ABOUT_ONESELF.match(fact)
            if is_reminder or is_for_the_task(command, fact) or not states_a_fact(command, fact):
                return None
            rest = (
                f"{text[:start]} {text[end:]}".strip() if says_more(folded[:start]) else text[end:]
            )
            asks_more = bool(end < len(text) or follows_request)
            return extract(text, folded, slice(command.end(), end), rest, asks_more)
    return None


def joints(folded: str) -> list[int]:
    """ "Switch to the coach and remember that…" has no comma."""
    return [joint.end() for joint in JOINED_ON.finditer(folded)] if SWITCH.match(folded) else []


def end_of_fact(folded: str, begin: int, starts: list[int]) -> int:
    for start, following in pairwise([*starts, len(folded)]):
        clause = folded[start:following]
        if start > begin and says_more(clause) and (is_request(clause) or SWITCH.match(clause)):
            return start
    return len(folded)


def is_for_the_task(command: re.Match[str], fact: str) -> bool:
    """ "Don't forget to add tests" is for the model. "Remember to use metric units" is to last."""
    if FROM_NOW_ON.search(command[0] + fact):
        return False
    if REMINDING.search(command[0]):
        return bool(STEP.match(fact) or not (command["marker"] or TELLS.search(fact)))
    is_step = not command["marker"] and STEP.match(fact)
    return bool(is_step) and not is_standing(fact.removeprefix("to "))


def states_a_fact(command: re.Match[str], fact: str) -> bool:
    first = FIRST_SENTENCE.match(fact)
    if (
        first is None
        or REMINISCENCE.match(fact)
        or (not command["marker"] and NOT_A_FACT.match(fact))
    ):
        return False
    is_polite = command["asking"] or TAG_QUESTION.search(first[0])
    is_meant = is_polite and (command["marker"] or STATEMENT.search(first[0]))
    return bool(is_meant) or not QUESTION_MARK.search(first[0])


def extract(
    text: str, folded: str, fact: slice, rest: str, asks_more: bool = False
) -> Remember | None:
    ending = SIGNING_OFF.search(folded, max(fact.start, fact.stop - 60), fact.stop)
    fact = slice(fact.start, ending.start() if ending else fact.stop)
    return Remember(text[fact], rest, asks_more) if says_more(folded[fact]) else None
