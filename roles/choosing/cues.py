"""What a message's wording says about its place in a conversation. All take folded text."""

import re

from inference.text import HAN_CHARACTER, terms

FRAGMENT_WORDS, FRAGMENT_CHARACTERS = 6, 12

# A message made of these alone means nothing without the one before it.
CARRYING_ON = frozenset(
    terms(
        """yes yeah yep sure ok okay fine right good great cool nice perfect thanks thank nope
        hmm wait really maybe sorry understand see got know think mean sounds ready done let's go
        ahead continue keep going next one another other else different try give show make say
        explain elaborate example detail bit little much shorter longer simpler better formal
        casual first second third last question step part repeat start stop skip hint like
        instead now well way exactly"""
    )
)
CARRYING_ON_ZH = re.compile(
    r"(?:继续|接着|然后|下一?|上一?|第?[一二三两几]|例子|举例?|详细|具体|简单|解释|说明|为什么|为何"
    r"|怎么|什么|意思|明白|清楚|知道|了解|懂|谢谢|可以|没问题|没错|当然|真的|开始|准备|提示|跳过"
    r"|问题|正式|重新|[好对是嗯哦喔行不要再多还有别的换个题步点些短长改说讲给我你请那这样它能]"
    r"|[了吗呢吧啊啦来太没想试用]|[\x00-\x7f]|\W)*+"
)
SUM = re.compile(r"\d\W+\d")
REFERS_BACK = re.compile(
    r"^(?:and|but|so|then|what about|how about|what if)\b|\byou (?:said|mean|mentioned|wrote)\b"
    r"|\b(?:make|keep|rewrite|shorten|change|fix|turn|put|do|say|send) (?:it|that|them)\b"
    r"|\b(?:that|this|it|them|those|these)\b(?=\s*(?:$|[?.!,]|(?:to|into|for|with|more|again)\b))"
    r"|^(?:also )?(?:add|mention|remove|include|drop|leave out|try)\b|\binstead\b"
    r"|^(?:那|所以|可是|但是|如果|再|加上|加一|去掉|删掉|改)|呢\W*$|刚才|刚刚|你说的|上面|把它|这样"
)
CHANGES_SUBJECT = re.compile(
    r"\b(?:by the way|btw|anyway|on another note)\b|^(?:对了|另外|顺便|话说)"
)
LEAVES_SUBJECT = re.compile(
    r"\b(?:stop|end|pause|forget|enough of|done with) (?:the|this|that|our) "
    r"(?:interview|session|practice)|^(?:that's enough|never ?mind)\W"
    r"|^(?:\w+\W+){0,2}(?:let's|have to|need to|got to) stop(?: t?here| now| for now)?[,.!]"
    r"|\b(?:unrelated|(?:different|new|another) (?:topic|subject)|talk about something else"
    r"|chang(?:e|ing) (?:of |the )?(?:subject|topic))\b"
    r"|换个?话题|题外话|聊点别的|先不[聊说谈练]|不[练聊]了|(?:停止|结束|暂停)面试|(?:面试|今天)(?:就|先)*到这"
)
# A candidate asks these of the interviewer.
ABOUT_THE_INTERVIEW = re.compile(
    r"\b(?:(?:can|may|should) i|question|answer|team|company|position|role|salary|job)\b"
    r"|题|回答|团队|公司|职位|薪|我可以"
)
SIGNS_OFF = re.compile(r"good luck|end of (?:our|the)|concludes|that's all|结束|到这里|到此|祝你")
SENTENCE_BREAK = re.compile(r"[,;。]|[.!?]\s+\S")


def only_carries_on(folded: str) -> bool:
    words = {term for term in terms(folded) if term.isascii()}
    return (
        words <= CARRYING_ON and bool(CARRYING_ON_ZH.fullmatch(folded)) and not SUM.search(folded)
    )


def is_fragment(folded: str) -> bool:
    han = len(HAN_CHARACTER.findall(folded))
    return len(folded.split()) <= FRAGMENT_WORDS and han <= FRAGMENT_CHARACTERS
