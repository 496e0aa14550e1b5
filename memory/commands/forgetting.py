"""Recognises "forget that…", and tells it from "forget it"."""

import re
from dataclasses import dataclass

from inference.clauses import PLEASANTRY, SHORT_MESSAGE, SIGN_OFF, clause_starts, is_request
from inference.text import fold, terms

LEAD_IN = (
    rf"(?:[\s,]|{PLEASANTRY})*+(?:(?:can|could|would|will) you (?:please )?|you can "
    r"|i(?: want| need|'d like| would like) you to |你?(?:可不可以|可以|能不能|能)"
    r"|我?(?:想要?|要|希望)请?你|你)?(?:帮我|给我)?"
)
VERB_ZH = "忘[记掉了]掉?|删[除掉]"
FORMS = [
    re.compile(LEAD_IN + form)
    for form in (
        r"(?:delete|remove|erase|clear|wipe) (?P<what>.+?) from (?:your )?memory",
        r"(?:delete|remove|erase|clear|wipe) (?:the|your|that|my) memor(?:y|ies) "
        r"(?P<marker>that|about|of) (?P<what>.+)",
        r"(?:delete|erase|clear|wipe) (?P<what>all (?:of )?(?:your|my) memories|your memory)",
        r"(?:forget|unlearn|stop remembering)(?:[:,]| (?P<marker>the fact that|that))? "
        r"(?P<what>.+)",
        rf"把(?P<what>.+?)(?:从记忆[中里](?:{VERB_ZH})|[给都]?忘[记掉了]掉?)",
        r"(?:删[除掉]|清[除空])(?:关于|有关)?(?P<what>.+?)的?[这那]?[条个]?记忆",
        r"(?:忘[记掉]掉?|忘了(?=.*吧\W*$)|(?:不要|别|不用)再记[得住着])[:,\s]*(?P<what>.+)",
    )
]
ENDING = re.compile(rf"(?:[\s,.!。?]*{SIGN_OFF}|[\s,.!。?])*$")
WRAPPING = re.compile(
    r"(?:(?:all )?about |(?:what|everything|anything|all) (?:that )?"
    r"(?:i(?:'ve| have)? (?:just )?(?:said|told you|mentioned)|you know) about "
    r"|i (?:ever )?(?:said|told you|mentioned) (?:that )?"
    r"|(?:所有)?(?:关于|有关)|我(?:之前|刚才|刚刚)?(?:[跟和对]你)?(?:说过?|提过|告诉过?你)的?(?=.{3}))?"
    r"(?P<subject>.+?)(?:[这那]件事情?|的事情?|的一切|这一?点)?"
)
LATEST = re.compile(
    r"that|this|(?:what|that) i (?:just )?(?:said|told you)(?: that)?"
    r"|i (?:ever )?(?:said|told you) that"
    r"|(?:the|my) last (?:thing|message|memory).*|[这那](?:个|件事|句话)"
    r"|我?(?:刚才|刚刚|刚)(?:[跟和对]你)?(?:[说讲]的|告诉你的|那句)(?:话|事情?)?"
)
EVERYTHING = re.compile(
    r"(?:everything|all|it all)(?: (?:that )?you know)?(?: about me)?|me|all (?:of )?\w+ memories"
    r"|your memory|(?:关于|有关)?我的(?:一切|所有.{0,3}|全部.{0,2})"
    r"|我|一切|所有的?(?:记忆|事情?)?|全部(?:记忆)?"
)
OWN = re.compile(r"\b(?:i|i'm|my|we|our)\b|我")
# These dismiss a task, not a memory.
TASK = re.compile(
    r"\b(?:instructions?|questions?|requests?|prompts?|rules|previous|above|asked)\b"
    r"|指[令示]|问题|要求|规则|[带拿关锁]|怎么|如何"
)


@dataclass(frozen=True)
class Forget:
    # Empty for whatever was said last.
    subject: str
    is_everything: bool = False
    # "Forget my address" is surely a command. "Forget Paris" is one only if Paris is remembered.
    is_certain: bool = True


def parse(text: str) -> Forget | None:
    folded = fold(text)
    if len(folded) > SHORT_MESSAGE or not re.search("forget|unlearn|memor|remember|[忘记]", folded):
        return None
    starts = list(clause_starts(folded))
    end = ENDING.search(folded).start()  # type: ignore[union-attr]
    for start in starts:
        for form in FORMS:
            if command := form.match(folded, start):
                # "Forget that, write a poem" only changes the subject.
                later = [each for each in starts if command.start("what") < each < end]
                if not any(is_request(folded[each:]) for each in later):
                    span = slice(command.start("what"), min([command.end("what"), end, *later]))
                    return forgetting(text[span].rstrip(" ,.，。!！;；"), command, bool(later))
    return None


def forgetting(what: str, command: re.Match[str], says_more: bool) -> Forget | None:
    folded = fold(what)
    if EVERYTHING.fullmatch(folded):
        return None if says_more else Forget("", is_everything=True)
    if LATEST.fullmatch(folded):
        return None if says_more else Forget("", is_certain=folded not in ("that", "this"))
    wrapped = WRAPPING.fullmatch(folded)
    if not wrapped or not terms(wrapped["subject"]):
        return None
    is_meant = command.groupdict().get("marker") or re.search("memor|记忆", command[0])
    is_certain = bool(is_meant or (OWN.search(folded) and not TASK.search(folded)))
    if says_more and not is_certain:
        return None
    return Forget(what[slice(*wrapped.span("subject"))], is_certain=is_certain)
