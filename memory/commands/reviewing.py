"""Recognises "what do you know about me?"."""

import re

from inference.clauses import PLEASANTRY, SHORT_MESSAGE, SIGN_OFF
from inference.text import fold

KNOW = r"(?:know|remember|recall|learn(?:ed|t)|saved|stored|remembered|memori[sz]ed|got)"
QUESTION = re.compile(
    rf"(?:\W|{PLEASANTRY})*+(?:"
    r"(?:(?:can|could|would) you (?:please )?)?"
    r"(?:(?:tell|show|remind|give) me|list|summari[sz]e)? ?"
    r"(?:(?:what|how much|everything|all|anything)"
    r"(?: (?:else|exactly|all|that|things|facts|info\w*))?"
    rf" (?:(?:do|did|have|can) )?(?:you|u)(?:'ve| have)?(?: \w+ly| already| still)? {KNOW}"
    r"(?: so far)? (?:about|of|on) me"
    rf"|do you {KNOW} anything about me|what (?:have you remembered|do you remember)"
    r"|what(?:'s| is) in your memory(?: about me)?|what memories do you have(?: (?:of|about) me)?"
    r"|(?<=\w )(?:all )?(?:my|your) memories(?: (?:of|about) me)?|(?:show|list) (?:my )?memories)"
    r"(?: so far| already)?"
    r"|(?:告诉我|说说看?|列出)?,?(?:关于我,?)?你?(?:目前|现在|到底|都|还|已经)*(?:对我)?有?"
    r"(?:知道|了解|记得|记住了?|认识)(?:些|了)?"
    r"(?:(?:关于|有关)?我的?(?:什么|多少|哪些|些什么)|(?:什么|哪些|多少)(?:关于|有关)我的)"
    r"(?:事情?|资[讯料]|信息|东西|内容)?"
    r"|(?:关于我,?你|你对我)[都还]?(?:(?:知道|了解|记得)些?(?:什么|多少|哪些)|有(?:什么|哪些|多少)(?:了解|认识|记忆|印象))"
    r"|你[都还]?(?:记得|记住了)些?(?:什么|哪些事?)|(?:列出|显示|查看|看看)(?:我的|你的|所有的?)+记忆"
    rf")(?:\W|呢|{SIGN_OFF})*"
)


def asks_for_review(text: str) -> bool:
    return len(text) <= SHORT_MESSAGE and bool(QUESTION.fullmatch(fold(text)))
