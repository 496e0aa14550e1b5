"""Tells a message that is about something from one that only steers the conversation."""

import re

from inference.text import fold, terms

# Courtesies, and words for an answer or for what to do with one, whatever it is about.
STEERING_TERMS = frozenset(
    terms(
        """above add afternoon ahead alternative amazing another answer anything appreciate ask
        awesome back best better between bit brief briefly bullet bye carry casual change check
        cheers clarify clear clearer compare concise cons continue cool correct depth describe
        detail didn't difference different doesn't don't down easier elaborate else evening exactly
        example excellent expand explain explanation few fine finish first fix formal format further
        get give go good goodbye got great hello help helpful hey hi idea instead interesting isn't
        keep last less let like list little long longer look lot make many mean meant morning much
        need next nice night nope now ok okay one option other out paragraph part perfect plain
        point previous pros put question really redo repeat reply rephrase response rewrite right
        same say second see sense sentence short shorten shorter show simple simpler simplify simply
        something sorry sound source step still summarise summarize summary sure table term thank
        thanks thing think third try understand up use useful version want way well word wow write
        wrong yeah yes"""
    )
)
STEERING_ZH = re.compile(
    "谢谢|感谢|多谢|辛苦|[早晚午]安|[早晚]上好|再见|明白|[了理]解|知道|清楚|帮[助忙]|有用|不错|厉害|原来如此"
    "|继续|接[着下]|然后|例[子如]|比如|详细|具体|简[单短洁化]|精简|仔细|深入|通俗|正式|口语|展开|补充"
    "|解释|说[明法]|意思|总结|摘要|整理|重[新复点写]|回[答复]|答案|问题|内容|版本|方[式法]|表格|列[表出]"
    "|区别|差[别异]|不同|比较|确定|其[他它]|[为什怎这那][什么样些]+|可以|如何|非常|上面|刚[才刚]|麻烦"
    "|[我你您它的了是吗呢吧啊呀哦喔嗯哈请很也都太更再还又就有没不好对错懂棒这那把给帮用能要来去成得]"
    "|[一二两几个种点些下次遍句段说讲写改换举试多少长短别]"
)
# In "Where am I from?" and "What do I like?", the user is the subject.
ASKS_OF_SELF = re.compile(
    r"(?:^|\b(?:wh\w+|how \w+) )(?:am|do) i\b|\bwh\w+(?:'s| is| are) my\b"
    r"|^我.*(?:什么|[多哪谁几吗])"
)


def has_subject(text: str) -> bool:
    """Not "Thanks, that helps" or "Give me an example", which could follow anything."""
    folded = fold(text)
    rest = terms(STEERING_ZH.sub(" ", folded))
    return not STEERING_TERMS.issuperset(rest) or bool(ASKS_OF_SELF.search(folded))
