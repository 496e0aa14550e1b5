"""Recognises "what do you know about me?"."""

import re

from inference.clauses import PLEASANTRY, SHORT_MESSAGE, SIGN_OFF
from inference.text import fold

KNOW = (
    r"(?:know|remember|recall|learn(?:ed|t)|saved?|stored?|kept|remembered|memori[sz]ed|got|have)"
)
YOU = r"(?:(?:do|did|have|can) )?(?:you|u)(?:'ve| have)?(?: \w+ly| already| still)?"
ABOUT_ME = r"(?:about|abt|of|on) (?:me|myself)"
WHAT = (
    r"(?:what|which|how much|everything|all|anything)"
    r"(?: (?:else|exactly|all|that|the|kind of|personal|things|facts|details|data"
    r"|info\w*|memories))*"
)
SHOW = r"(?:(?:tell|show|remind|give)(?: me)?|list|summari[sz]e) "
RECORDS = r"(?:all )?(?:my |your )?(?:saved |stored )?(?:memories|preferences)"
YOU_ZH = r"(?:关于我,?)?你?(?:目前|现在|到底|都|还|已经)*"
KNOW_ZH = r"(?:知道|了解|记得|记住|记录|记|认识|保存|储?存|有)[了着]?些?"
WHAT_ZH = r"(?:些?(?:什么|啥)|多少|哪些)"
THINGS_ZH = r"(?:个人)?(?:事情?|资[讯料]|信息|东西|内容|数据|记忆|了解|认识|印象)?"
FORMS = (
    rf"(?:{SHOW})?{WHAT} {YOU} {KNOW}(?: so far| stored| saved)? {ABOUT_ME}",
    rf"(?:{SHOW})?{WHAT} {YOU} (?:remember(?:ed)?|memori[sz]ed)",
    rf"(?:{SHOW})?{WHAT} (?:have |did )?i(?:'ve| have)? (?:told|tell) you {ABOUT_ME}",
    rf"do {YOU} (?:{KNOW} (?:anything|much) {ABOUT_ME}|(?:remember|know) (?:me|who i am))",
    rf"what(?:'s| is) in your memory(?: {ABOUT_ME})?|what memories do you have",
    rf"(?:{SHOW}|what are (?=my)){RECORDS}(?: {ABOUT_ME})?",
    r"who am i(?: to you)?|(?:tell me about|describe) (?:me|myself)",
    rf"{YOU_ZH}{KNOW_ZH}(?:(?:关于|有关)?我的?{WHAT_ZH}|{WHAT_ZH}(?:关于|有关)我的){THINGS_ZH}",
    rf"(?:关于我,?你|你对我)[都还]?{KNOW_ZH}{WHAT_ZH}{THINGS_ZH}",
    rf"你[都还]?(?:记得|记住了){WHAT_ZH}{THINGS_ZH}|{YOU_ZH}(?:记得|认识|记不记得)我",
    rf"(?:{YOU_ZH}(?:知道|记得))?我是谁|我(?:[跟和对]你说|告诉)过你?{WHAT_ZH}关于我的{THINGS_ZH}",
    r"(?:列出|显示|查看|看看)(?:我的|你的|所有的?)+(?:记忆|偏好|喜好)",
)
MANNER = r"so far|already|be (?:brief|honest)|briefly|keep it short|in short|简短一?点|简单说|呢"
QUESTION = re.compile(
    rf"(?:\W|{PLEASANTRY})*+(?:(?:can|could|would) you (?:please )?|(?:告诉我|说说看?|列出),?)?"
    rf"(?:{'|'.join(FORMS)})(?:\W|{MANNER}|{SIGN_OFF})*"
)


def asks_for_review(text: str) -> bool:
    return len(text) <= SHORT_MESSAGE and bool(QUESTION.fullmatch(fold(text)))
