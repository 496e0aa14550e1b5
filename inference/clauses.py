"""Finds where, in a message, an instruction to the assistant could begin.

The patterns here and in their users are written for folded text: lower case, half-width
punctuation, Simplified Chinese.
"""

import re
from collections.abc import Iterator

# In anything longer, a sentence that sounds like an instruction is more likely pasted text.
SHORT_MESSAGE = 400

BREAK = re.compile(r"(?:[!?;。\n]|\.(?!\w))+\s*|(?P<comma>[,、—–~]+\s*|\s-\s|(?<=[^\x00-\x7f])\s+)")
QUOTATION = re.compile(r'```.*?(?:```|$)|`[^`]*`|"[^"]*"|“[^”]*”|「[^」]*」|『[^』]*』', re.DOTALL)
# What follows these, in the same sentence, is reported or supposed and not asked for.
SUPPOSITION = re.compile(
    r"\b(?:if|when|whenever|unless|once|after|before|later|says?|said|saying|told|tells|asked"
    r"|asks|wrote|writes|typed?|translate)\b(?! (?:possible|you (?:can|could|don't mind)))"
    r"|如果(?!可以)|假如|要是|时候|之后|以后|待会|等下|说(?=[,:\s])|告诉我(?=[,:])|翻译"
)
INTRODUCTION = re.compile(r":(?:\s|$|(?<=[^\x00-\x7f]:))")

PLEASANTRY = (
    r"(?:(?:please|pls|plz|kindly|ok|okay|alright|all right|right|hey|hi|hello|now|so|well|and|then"
    r"|but|also|actually|just|yes|yeah|sure|no|great|good|cool|thanks|thank you|sorry|oh|hmm|um"
    r"|maybe|btw|by the way|rolecall)\b"
    r"|好的|好了|好吧|好啦|好|嗯|哦|对了|那么|那|现在|接下来|然后|另外|还有|你好|嗨|谢谢你?|不好意思"
    r"|麻烦|拜托|烦请|请问|请)"
)
SIGN_OFF = (
    r"(?:(?:please|pls|plz|thanks|thank you|thx|ok|okay|now|right now|for now|again|instead|for me"
    r"|for a (?:bit|while|moment|minute|second)|(?:will|would|can|could) you|if possible"
    r"|if you (?:can|could|don't mind)|from now on)\b"
    r"|一下|好了|那边|那里"
    r"|好不好|好吗|好么|可以吗|行吗|行不行|谢谢你?|多谢|麻烦你?了?|拜托|[吧吗么啦呀啊喔哦嘛呗好])"
)
ONLY_COURTESY = re.compile(rf"(?:\W|{SIGN_OFF}|{PLEASANTRY})*+")
REQUEST_OPENING = re.compile(
    rf"(?:\W|{PLEASANTRY})*+(?:(?:what|how|why|where|who|which)"
    r"(?:'s| (?:is|are|was|were|do|does|did"
    r"|can|could|should|would|will|much|many|time))|(?:can|could|would|will|do|are) you"
    r"|(?:what|how|why|where|when|who|which)(?! (?:if|about))(?= [^.!]*\?\W*$)"
    r"|(?:should|can|do) i|help|write|draft|translate|summari[sz]e|calculate|convert|explain|tell"
    r"|give|show|list|plan|make|create|find|check|look up|recommend|suggest|fix|rewrite|ask|let's"
    r"|i(?: need| want|'d like) (?:you|help|an?|some))\b"
)
REQUEST_OPENING_ZH = re.compile(
    r"\W*+(?:(?:好的?|那|对了|另外|然后|顺便)\W*+)?(?:你?(?:可以|能不能|可不可以|能)?(?:帮我|帮忙|给我|告诉我)"
    r"|请问|请|麻烦|写|翻译|查|算|推荐|解释|[讲说]个|介绍)"
)
QUESTION_SIGN = re.compile(
    r"\?\W*$|[吗呢]\W*$|帮我|帮忙|能不能|可不可以"
    r"|(?<!不知道)(?<!不)(?:怎么样?|如何|多[少久远]|几点|什么|哪|谁).{0,8}$"
)


def clause_starts(folded: str) -> Iterator[int]:
    yield 0
    if len(folded) > SHORT_MESSAGE:
        return
    unquoted = QUOTATION.sub(lambda quotation: "_" * len(quotation[0]), folded)
    sentence_start = 0
    for pause in BREAK.finditer(unquoted):
        if INTRODUCTION.search(unquoted, 0, pause.end()):
            return
        if not pause["comma"]:
            sentence_start = pause.end()
        if not SUPPOSITION.search(unquoted, sentence_start, pause.end()):
            yield pause.end()


def says_more(folded: str) -> bool:
    """Whether this holds anything besides punctuation and good manners."""
    return not ONLY_COURTESY.fullmatch(folded)


def opens_as_request(folded: str) -> bool:
    return bool(REQUEST_OPENING.match(folded) or REQUEST_OPENING_ZH.match(folded))


def is_request(folded: str) -> bool:
    """A question or an order, as opposed to a statement."""
    is_one_thought = len(folded) <= SHORT_MESSAGE
    return opens_as_request(folded) or bool(is_one_thought and QUESTION_SIGN.search(folded))
