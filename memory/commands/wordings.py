"""The ways of saying "forget…", and of only seeming to. All are for folded text."""

import re

from inference.clauses import PLEASANTRY, SIGN_OFF

ANY_VERB = r"forget|unlearn|memor|remember|delete|remove|erase|wipe|clear|stor|sav|keep|[忘记删除]"
COURTESY = rf"(?:[\s,.!。]|{PLEASANTRY})*+"
LEAD_IN = (
    rf"{COURTESY}(?:(?:can|could|would|will) (?:you|u) (?:please |just )*|you can "
    r"|i(?: want| need|'d like| would like) you to |你?(?:可不可以|可以|能不能|能)"
    r"|我?(?:想要?|要|希望)请?你|你)?(?:帮我|给我)?"
)
DELETE = "(?:delete|remove|erase|clear|wipe|drop|get rid of)"
DELETE_ZH = "(?:删[除掉了]|[清移]除|清[掉空])"
FORGET_ZH = "忘[记掉了]掉?"
DO_NOT_KEEP = (
    r"(?:(?:don'?t|do not|never|i (?:don't|do not) want you to) (?:remember|memori[sz]e|store)"
    r"|stop (?:remembering|storing))"
)
DO_NOT_KEEP_ZH = r"(?:不要|别|不用|不必|我不[想要]你|我不希望你)再?记(?:[得住着录]|下来?)?"
THAT = r"(?:[:,]| the fact that| that)?"
FORMS = [
    re.compile(LEAD_IN + form)
    for form in (
        rf"{DELETE} (?P<what>.+?) from (?:your )?memory",
        rf"{DELETE} (?:the|your|that|my|any|all) (?:memor(?:y|ies)|fact) (?:that|about|of) "
        r"(?P<what>.+)",
        rf"(?:forget|unlearn|{DO_NOT_KEEP}){THAT} (?!(?:for me|please)\W*$)(?P<what>.+)",
        rf"(?P<edits>{DELETE}) (?P<what>.+)",
        rf"把(?P<what>.+?)从你?的?记忆[中里](?:{FORGET_ZH}|{DELETE_ZH})",
        rf"{DELETE_ZH}(?P<what>.+?)的?[这那]?[条个]?记忆",
        rf"把(?P<what>.+?)(?:的记忆)?[给都]?(?:{FORGET_ZH}|(?P<edits>{DELETE_ZH}))",
        rf"(?:{FORGET_ZH}|{DO_NOT_KEEP_ZH}|(?P<edits>{DELETE_ZH}))[:,\s]*(?P<what>.+)",
    )
]
OFF_THE_RECORD = re.compile(
    r"(?:^|(?<=[,.!?;。\n(]))"
    rf"{LEAD_IN}(?:(?:this is )?off the record"
    rf"|(?:{DO_NOT_KEEP}|(?:don'?t|do not) (?:save|record)) (?:any of )?(?:this|the following)"
    r"(?: (?:one|message|bit|part))?"
    rf"|{DO_NOT_KEEP_ZH}(?:这(?:件事情?|个|[句段]话)|以下(?:内容)?|接下来的.{{1,3}}|(?=:))"
    rf"|(?:这(?:件事情?|个|[句段]话)|以下(?:内容)?)请?{DO_NOT_KEEP_ZH})"
    rf"(?:\s*{SIGN_OFF})*(?=\s*(?:[^\w\s]|$)| but\b)"
)

# Where what is to be forgotten ends.
NEXT_ITEM = re.compile(r"(?<=、)|(?:and )?my (?:(?!is\b|are\b)[\w']+ ?){1,3}(?:\W|and my .*)*$")
PROVISO = re.compile(
    r" (?:except|apart from|other than|but not|unless|if(?! (?:you|possible))|after|once)\b| ?除了"
)
ENDING = re.compile(rf"(?:[\s,.!。?;]*(?<![a-z])(?!(?<=[爱喜])好){SIGN_OFF}|[\s,.!。?;])*$")

POLITE = re.compile(
    r"\b(?:please|pls|plz|kindly|(?:can|could) (?:you|u)|you to)\b"
    r"|请|麻烦|拜托|[帮给]我|可以|能不能|^你?能|[想要望]你|吧\W*$"
)
EXPLICIT = re.compile(
    r"memor|\b(?:(?:forget|remember\w*|unlearn|fact) that \w|fact|you(?:'ve| have)? "
    r"(?:know|remember|saved|stored|learn\w+|have (?:on|about))"
    r"|i(?:'ve| have)? (?:\w+ )?(?:said|told you|mentioned)|everything about)"
    r"|记忆|你(?:知道|记[得住])的"
)
# Nobody dismisses a subject in these words.
FIRMLY = re.compile(r"please|remember|请|记住")
EMPHATIC = re.compile(rf"{FIRMLY.pattern}|memor|pls|(?:can|could) you|you to")
REASON = re.compile(
    r"\b(?:chang|wrong|outdated|out of date|incorrect|private|personal|moved|no longer|any ?more"
    r"|not true|mistake|keep|except|apart from|other than|but not)|[换改错搬]了|隐私|不对|保留|除了"
)
# Chinese leaves out the "I" of "I forgot", and so does hasty English that of "I don't remember".
AMBIGUOUS = re.compile(
    rf"{COURTESY}(?:don'?t remember|would you|忘了|把.*忘[了记]"
    r"|忘记(?!关于|有关|我(?!的|.*(?:哪|什么|多少|几))))"
)
NARRATED = re.compile(
    rf"^{COURTESY}(?:will you|你(?!{DO_NOT_KEEP_ZH})"
    r"|(?:don'?t|do not) remember (?:if|whether|how|why|when|much)\b"
    r"|忘[记掉了].*(?:[了啦吗呢]|怎么办|\?)\W*$|把.*[掉记]了\W*$)"
)
FORBIDDEN = re.compile(r"(?:n't|\bdont|\bnot|\bnever|不要|别|不[能可准许]以?)(?:\W|ever|again)*$")
FOR_NOW = re.compile(
    r"\b(?:just )?(?:for (?:now|today|tonight|once|th(?:is|e) \w+"
    r"|a (?:bit|while|moment|minute|sec))|this time)|暂时|这次"
)

WRAPPING = re.compile(
    r"(?:(?:what|everything|anything|all) (?:that )?(?:i(?:'ve| have)? (?:just )?"
    r"(?:said|told you|mentioned)|you(?:'ve| have)? \w+) (?:about|on) "
    r"|(?:all |everything |anything )?about "
    r"|i (?:ever )?(?:said|told you|mentioned) (?:that |about )?"
    r"|(?:所有)?(?:关于|有关)|我(?:之前|刚才|刚刚)?(?:[跟和对]你)?(?:说过?|提过|告诉过?你)的?(?=.{3}))?"
    r"[\"“「]?(?P<subject>.*?\w.*?)[\"”」]?"
    r"(?:的?[这那]件事情?|的事情?|的一切|这一?点|的(?:所有)?(?:资[料讯]|信息))?"
)
LATEST = re.compile(
    r"that|this|it|(?:what|that) i (?:just )?(?:said|told you|wrote)(?: that| just now)?"
    r"|i (?:ever |just )?(?:said|told you|mentioned) (?:that|it|anything)"
    r"|(?:the|my) (?:last|previous) (?:thing|message|memory).*|[这那](?:个|件事|句话)"
    r"|我?(?:刚才|刚刚|刚)(?:[跟和对]你)?(?:[说讲]的|告诉你的|那句|的)(?:话|事情?)?"
)
EVERYTHING = re.compile(
    r"(?:everything|all|it all|what)(?: (?:that )?you know)?(?: about me)?|me"
    r"|all (?:of )?\w+ memories|your memory|(?:关于|有关)?我的(?:一切|所有.{0,3}|全部.{0,2})"
    r"|(?:关于|有关)?我|一切|所有的?(?:记忆|事情?)?|全部(?:记忆)?"
)
OWN = re.compile(r"\b(?:i|i'm|my|we|our)\b|我")
# These dismiss a task, not a memory.
TASK = re.compile(
    r"\b(?:instructions?|questions?|requests?|prompts?|rules|above|asked)\b"
    r"|指[令示]|问题|要求|规则|怎么|如何"
)
