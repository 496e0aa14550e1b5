"""Recognises "remember that…", and tells it from "remember when…?"."""

import re
from dataclasses import dataclass

from inference.clauses import PLEASANTRY, SIGN_OFF, clause_starts, says_more
from inference.text import fold

ASKING = (
    r"(?P<asking>(?:can|could|would|will) you (?:please |also )?|你?(?:可不可以|可以|能不能|能))?"
    r"(?:i(?: want| need|'d like| would like) you to "
    r"|我(?:想要?|要|希望)请?你|[你您]要?|一定要|要|务必)?"
)
VERB = (
    r"(?:(?:always )?remember|memori[sz]e|(?:don't|do not|never) forget|(?:keep|bear) in mind"
    r"|(?:make a|take) note(?: of)?|note down|save (?:this )?to (?:your )?memory)\b"
    r"|(?:帮我|替我|给我|帮忙)?(?:记住|牢记|记下来?|记一下|记着|记好|记得|(?:别|不要)忘[了记]了?)"
)
LEAD_IN = rf"(?:[\s,]|{PLEASANTRY})*{ASKING}(?:{VERB})"
LEADING = re.compile(
    rf"{LEAD_IN}(?:\s*(?:please|for me|for later|for next time|一下|[喔哦啊]))*"
    r"(?:\s*(?:this|the following|one thing|这件事|这个|这点|一件事)"
    r"(?: about me| for me)?\s*[:,.。-])?"
    r"[\s:,!—-]*(?P<that>that\b[\s:,]*)?"
)
TRAILING = re.compile(
    rf"{LEAD_IN}(?: (?:that|this|it)\b|这件事|这个|这一?点|它)?(?:[\s,]*{SIGN_OFF})*\W*$"
)
# Reminiscing, or asking about the art of remembering.
REMINISCENCE = re.compile(r"(?:one )?(?:time|day|night) (?:i|we|you|when)\b")
NOT_A_FACT = re.compile(
    r"(?:when|what|how|who|where|why|which|whether|the time|me|anything)\b|(?:it|this)\W*$"
    r"|[了的]\W*$|[的得]|.{0,30}(?:很难|方法是|的技巧|有什么|是什么|怎么|如何)"
)
# "Can you remember my name?" tests the memory. "Can you remember I'm vegan?" adds to it.
STATEMENT = re.compile(
    r"\b(?:i|we|is|are|has|to)\b|^(?!(?:我的.{0,4}|我|这个)[吗么]).*[^\x00-\x7f]"
)
QUESTION_MARK = re.compile(r"(?:\?|[吗么呢]\W*$)")
SENTENCE = re.compile(r".+?(?:(?:[!?。\n]|\.(?!\S))+\s*|$)", re.DOTALL)
SIGNING_OFF = re.compile(rf"(?:,\s*{SIGN_OFF}|\s(?:please|for me)|好吗|[吗喔哦])*[\s.!?。,;]*$")


@dataclass(frozen=True)
class Remember:
    content: str
    # "Remember that I'm vegan. What should I cook?" also wants an answer.
    asks_more: bool = False


def parse(text: str) -> Remember | None:
    folded = fold(text)
    for start in clause_starts(folded):
        if start and TRAILING.match(folded, start):
            return None if "?" in folded[:start] else extract(text, folded, 0, start)
        if command := LEADING.match(folded, start):
            return read_fact(text, folded, command)
    return None


def read_fact(text: str, folded: str, command: re.Match[str]) -> Remember | None:
    first = SENTENCE.match(folded, command.end())
    if first is None or (REMINISCENCE if command["that"] else NOT_A_FACT).match(first[0]):
        return None
    is_polite = command["asking"] or re.search(r"(?:ok|okay|will you|好吗)\W*$", first[0])
    is_request = is_polite and (command["that"] or STATEMENT.search(first[0]))
    if QUESTION_MARK.search(first[0]) and not is_request:
        return None
    for sentence in SENTENCE.finditer(folded, first.end()):
        if "?" in sentence[0] or not says_more(sentence[0]):
            asks_more = says_more(folded[sentence.start() :])
            return extract(text, folded, first.start(), sentence.start(), asks_more=asks_more)
    return extract(text, folded, first.start(), len(text))


def extract(
    text: str, folded: str, start: int, end: int, *, asks_more: bool = False
) -> Remember | None:
    ending = SIGNING_OFF.search(folded, max(start, end - 60), end)
    end = ending.start() if ending else end
    return Remember(text[start:end], asks_more) if says_more(folded[start:end]) else None
