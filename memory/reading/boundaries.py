"""What marks the edges of quotations and clauses."""

import re

from inference.clauses import QUOTATION
from inference.text import HAN
from memory.reading import english_words as en
from memory.reading.patterns import any_of, phrases, words

# Stands for each character of a quotation, whose words are somebody else's.
QUOTED = "\ufffc"
ANY_QUOTATION = re.compile(
    rf"{QUOTATION.pattern}|《[^》]*》|(?<![a-z0-9])'[^\n]+?'(?![a-z0-9])|[\"“「].*|^>[^\n]*",
    re.DOTALL | re.MULTILINE,
)
INCHES = re.compile(r"(?<=\d'\d)\"|(?<=\d'\d\d)\"")

REASON = phrases("because, cause, cuz, since, as, given(?: that)?, considering, now that")
QUESTION = phrases(
    """(?:can|could|would) (?:you|u), (?:what|how|where|which)(?: should| do| can|'s| are) (?:i|a),
    what should, any (?:tips|ideas|advice|suggestions|recs|recommendations), is it ok"""
)
# More that "I'm" can govern: "I'm Sam, 29, a nurse and allergic to nuts".
DESCRIPTION = any_of(
    rf"\d\d(?: years old)?$|(?:{en.ADVERB} )?(?:{en.TRAIT}(?:$| (?:to|with|and) )|from |based in )",
    rf"(?:an? )?(?:(?!(?:my|the|and|is|to|for)\b)[\w-]+ ){{0,3}}{en.ROLE}"
    r"(?:$| (?:at|in|from|of|and|with) )",
)
# Chinese often runs a question on from the statement that prompts it.
QUESTION_ZH = words(
    "请问 想请?问 请帮 有什么 有啥 有没有 有推荐 [该要]怎么 怎么办 (?:可以|能|适合)[吃喝]"
)
NEW_CLAUSE = "|".join(
    [
        # In "my sister and I are…", the two are one subject.
        r"(?!since i was|and i (?:are|were|both)\b)"
        rf"(?:and|plus|also|{REASON}) (?:now |also |these days )?(?:i|im|we)\b",
        r"and (?:my|our) (?:\w+ ){1,3}(?:is|are|has|\w+s)\b",
        rf"and (?:allergic to|based in|an? (?:\w+ )?{en.ROLE})\b",
        r"and \w+ is my\b",
        r"if (?:that|it) (?:helps|matters)\b",
        r"and (?:it|its|he|she|they|this|that|there|please|now)\b",
        rf"and (?:(?:{en.ADVERB}|{en.FREQUENCY}) )?{en.VERB} ",
        r"(?:but|because|although|though|(?<!just )so(?! (?:much|many|long|far|bad|good)\b)) \w",
        rf"(?<!and )(?<!so ){QUESTION}\b",
    ]
)
NOT_ABBREVIATED = r"(?<!\b[dm][rs])(?<!\bst)(?<!\bmrs)(?<!\.\w)"
BOUNDARY = any_of(
    rf"(?P<stop>(?:[!?;。\n…]|\.{{2,}}|{NOT_ABBREVIATED}\.(?!\w))+)",
    rf":(?=\s|$|{QUOTED}|[{HAN}]|i\b|my\b)|(?<=[{HAN}]):",
    rf",(?!\d{{3}}\b)|[—–~()]|\s-+\s|(?<=[{HAN}])\s+(?=[{HAN}])|(?<=[{HAN}\w])\s+(?=我)",
    rf"\s(?={NEW_CLAUSE})",
    rf"(?<=[{HAN}]{{3}})(?=但[是我]|可是我|不过我|所以|因为|而且|(?<![不没应需]){QUESTION_ZH})",
)
FILLER = phrases(
    """and, but, so, also, plus, well, oh, ok, okay, hi, hey, hello, hi there, yes, yeah, yep,
    no(?=[ ]i\\b|$|,), nope, nah, um, hmm, ugh, lol, haha, btw, by the way, fyi, just so you know,
    for context, tbh, for what it's worth, for reference, for the record, to be honest, honestly,
    actually, anyway, personally, basically, unfortunately, sadly, thanks, thank you, sorry, though,
    although, wait, please note(?: that)?, note that, (?:keep|bear) in mind(?: that)?,
    remember that, you should know(?: that)?, i should (?:mention|say|add)(?: that)?,
    i forgot to (?:mention|say)(?: that)?, heads up, ps, now that, because, cause, cuz, since,
    given(?: that)?, considering, as(?= i\\b), fun fact"""
)
FILLER_ZH = words(
    """对了 其实 另外 而且 还有(?=我) 但是? 可是 不过 因为 由于 所以 然后 顺便[说提讲]一[下句] 话说
    说实话 老实说 毕竟 虽然 你好 嗨 哈+ 嗯+ 唉 哎 哦 喔 啊 欸 补充一下 跟你说 告诉你 提醒一下"""
)
OPENING = any_of(rf"(?:[^\w{QUOTED}{HAN}\u00c0-\u1fff]|{FILLER}\b(?![-'])|{FILLER_ZH})*+")
AFTERTHOUGHT = phrases("btw, by the way, lol, haha, tbh, though, tho, fyi, thanks, unfortunately")
CLOSING = re.compile(rf"(?:[^\w{QUOTED}+#%°\"]|\b{AFTERTHOUGHT}|[啦喔哦啊呀耶嘛哈呗囉啰])*$")
LONGEST_CLOSING = 30

# After a comma, a few words with none of these in them finish a list or a name: "Austin, Texas".
CLAUSE_SIGN = any_of(
    rf"\b(?:{en.VERB}|{FILLER}(?<!and)|{en.FREQUENCY}|i|im|we|my|you|he|she|it|they|this|that|are"
    r"|what|how|why|which|who|where|when|if|any|can|should|please|pls|help|not|too|right|just"
    r"|give|make|tell|suggest|recommend|stop|\w+ing \w+|born|been|\w+ the)\b"
)
LONGEST_FRAGMENT = 5
# "When you write code" stays with the order that it limits.
CONDITION = any_of(r"when(?:ever)? you\b[^,]*$")
IS_COPULAR = any_of(r"(?:i'?m|i am|my name)\b")
SPEAKER = any_of(r"(?:i|im|my|we|our|(?:the )?user)\b")
