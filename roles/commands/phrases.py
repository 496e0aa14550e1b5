"""The ways of asking for a role, as patterns over folded text.

A request is a lead-in, a verb, the role's name and an ending. The lead-in says who is to act:
"I want you to be the coach" is a request, and "I want to be a coach" is not.
"""

import re
from dataclasses import dataclass

from inference.clauses import PLEASANTRY, SIGN_OFF

OPENING = rf"(?:\s|{PLEASANTRY})*"
ADVERBS = (
    r"(?:\s|(?:please|now|just|maybe|kindly|quickly|also)\b"
    r"|现在|先|再|就|还是|直接|马上|立刻|快|请)*"
)
TO_YOU = (
    r"(?:(?:can|could|would|will) (?:you|u)|you (?:can|should|will)|go ahead and|(?:it's )?time to"
    r"|i(?: want| need|'d like| would like) you to|why don't you"
    r"|我(?:想要?|要|希望|需要)[请让]?你|[你您]?(?:可不可以|可以|能不能|能否|可否|能)请?[你您]?|[你您])?"
    r"(?:帮我|帮忙|给我|替我|为我)?"
)
FOR_ME = (
    r"(?:i(?: want| need|'d like| would like|'d love| wish|'d prefer|'m ready| am ready) to"
    r"|i wanna|i'd rather|(?:can|could|may|shall) (?:i|we)|let's|lets|let us|let me|how about we"
    r"|is it possible to|why don't we"
    r"|让?我们?(?:现在)?(?:想要|想|要|希望|需要|可不可以|可以|能不能|能)|让?我们|咱们|想要?)"
)
KIND = r"(?:role|mode|persona|character)"
KIND_ZH = r"(?:角色|模式|身份|身分|人设)"
CURRENT_ROLE = rf"(?:(?:the|your|my) )?(?:(?:current|active) )?{KIND}s?"

SWITCHING = (
    rf"(?:switch|swtich|swich|swap|change)(?: (?:me|us|over|back|now|{CURRENT_ROLE}))*"
    r"(?: from .{1,60}?)?"
    r" (?:back )?(?:to|into)\b"
    rf"|set {CURRENT_ROLE} (?:to|as)\b|(?:switch|change) {KIND}s? ?:"
    rf"|(?:[把将](?:你的|当前|目前)?{KIND_ZH}|{KIND_ZH}|从.{{1,20}}?)?"
    rf"(?:切换|转换|更换|变更|[切换改转调])(?:一下|个)?{KIND_ZH}?(?:回到|回去|回来|[回到成为至去])"
)
GOING = (
    r"(?:go|move|jump|flip|shift|return|revert|come|get)(?: (?:back|over|on))? (?:to|into)\b"
    r"|role ?:|(?:back|over) to\b|(?:talk|speak|chat) (?:to|with)\b"
    r"|(?:switch(?: on)?|activate|enable|enter|select|choose|pick|use|load|start"
    r"|try|turn on|do(?=.* mode))\b"
    rf"|(?:切换|(?<![想要])(?:更换|换|转)|改用|换用|回到|返回|回|进入|启动|开启|启用|使用|选择|打开|用|选){KIND_ZH}?:?"
)
FETCHING = (
    r"(?:put me (?:through|on)|connect me|transfer me|pass me|send me|take me|hand)"
    r"(?: (?:me|it|this|over|back|off))* (?:to|with)\b"
    r"|(?:bring(?: (?:in|back|up|on|out|me))?|call in|summon|get me|give me|put on)\b"
    r"|转接(?:到|给)?|转给|交给|呼叫|召唤"
)
BECOMING = (
    r"(?:(?:go|switch) back to being|switch to being|be|become|turn into|pretend (?:to be|you're"
    r"|you are)|(?:act|answer|respond|reply|continue|speak|talk to me) (?:as|like)"
    rf"|(?:play|take|take on|assume)(?: the (?:{KIND}|part) of)?|you(?: are|'re) now(?!.*\?)"
    r"|(?:from now on,? |now )you(?: are|'re))\b"
    r"|来?(?:扮演|充当|担任|变成|变回|变身为?|化身为?|成为)(?:一下)?"
    r"|(?:(?<=[你您请])|(?<=现在))来?(?:当|做|作为|是(?!.*[吗?])|以)(?:一下|回)?|[当做](?=我的)"
)
WANTING = (
    r"i(?: want| need|'d like| would like)(?= the\b)|(?:can|could|may) i (?:have|get)(?= the\b)"
)
WITH_ZH = r"[跟和与同找]"
LET = r"(?:let|have)\b|[让叫请换由]"

ARTICLES = r"\s*(?:(?:the|your)\b|那个|那位|你的)?"
ANY_DETERMINER = r"\s*(?:(?:the|your|my|our|an?)\b|我的|一?[个位名]|那个|那位|你的)?"
OPEN_QUOTE = re.compile(r"[\s\"'“「『【*@]*")
CLOSE_QUOTE = r"[\"'”」』】*]*"
SUFFIX = rf"(?P<suffix>\s*(?:{KIND}\b|的?(?:这个)?{KIND_ZH}))"
CONNECTIVE = (
    r"\s(?:and|then|so|because|to|for|about)\b"
    r"|\s?(?:并且?|然后|帮我|帮忙|给我|陪我|跟我|和我|问我|对我|来|继续|开始|回答)"
)
PAUSE = r"\s*(?:$|[^\w\s'&/-]|-\s|(?<=[^\x00-\x7f]\s))"


@dataclass(frozen=True)
class Phrase:
    before: re.Pattern[str]
    determiner: re.Pattern[str]
    after: re.Pattern[str]
    # Only the verbs of switching can name a role that does not exist.
    is_explicit: bool = False


def phrase(lead: str, verb: str, determiner: str, then: str = "", **options: bool) -> Phrase:
    ending = rf"(?:\s*{SIGN_OFF})*(?:(?={PAUSE})|{CONNECTIVE})"
    return Phrase(
        re.compile(rf"{OPENING}{lead}{ADVERBS}(?:{verb})"),
        re.compile(determiner),
        re.compile(rf"{CLOSE_QUOTE}{SUFFIX}?{CLOSE_QUOTE}{then}{ending}"),
        **options,
    )


EITHER = rf"(?:{FOR_ME}|{TO_YOU})"
PHRASES = (
    phrase(TO_YOU, SWITCHING, ANY_DETERMINER, is_explicit=True),
    phrase(FOR_ME, SWITCHING, ARTICLES, is_explicit=True),
    phrase(EITHER, GOING, ARTICLES),
    phrase(TO_YOU, FETCHING, ARTICLES, r"(?: (?:back|in|on)\b)?"),
    phrase(TO_YOU, BECOMING, ANY_DETERMINER),
    phrase("", WANTING, ARTICLES, r"(?: back\b)?"),
    phrase(EITHER, WITH_ZH, ARTICLES, r"(?:聊聊天?|聊天|聊|谈谈|谈|说说话|说话|对话)"),
    phrase(
        EITHER, LET, ARTICLES, r"(?: (?:take over|answer|step in)\b|出来|过来|上场|接手|来(?!了))"
    ),
    phrase(rf"(?:{FOR_ME})?", "", ARTICLES, r"(?(suffix)(?: on\b)?|,? (?:please|pls|plz)\b)"),
)

# "Switch to the coach? No, don't." and "Switch to the coach, if I get stuck."
SECOND_THOUGHTS = re.compile(
    r"\W*(?:(?:no|nah|actually|wait)\W+)*"
    r"(?:(?:no|nah|don't|do not|never ?mind|not (?:yet|now)|no thanks|不要|不用了?|不了|算了)\W*$"
    r"|(?:but )?(?:only )?(?:if|when|after|once|unless|later|not yet|not now)\b"
    r"(?! (?:possible|you (?:can|could|don't mind)))"
    r"|(?:he|she|they) (?:said|says?)|(?:is|was|means)\b(?! (?:that|it|there))|是什么|是啥|这句)"
)
# Signs that the words after "switch to" are a statement, a question or a plan for later.
NOT_A_NAME = re.compile(
    r"^(?:an?|my)\b|\b(?:if|when|after|once|later|tomorrow|next|at|in|is|was|means)\b"
    r"|[了是]|怎么|如何|什么|会|之后|以后|时候|的话"
)
NAMES_A_ROLE = re.compile(r"\b(?:role|persona)s?\b|角色|人设")
