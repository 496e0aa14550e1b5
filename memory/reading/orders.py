"""The words that make an order a standing one, or a request about one piece of work."""

from memory.reading import english_words as en
from memory.reading.complaints import PLEASE
from memory.reading.patterns import any_of, phrases, words
from memory.reading.styles import ANSWER_LANGUAGE, ANSWER_ZH

PIECE_OF_WORK = phrases(
    """poem, essay, e-?mail, letter, story, paragraph, sentence, title, draft, speech, summary,
    post, caption, bio, resume, cv, slide, function, report, intro, headline, tweet, version"""
)
PIECE_OF_WORK_ZH = words("诗 文章 邮件 这封 故事 这段 这篇 这句 草稿 文案 摘要 履历 简历 报告 作文")
ONE_OFF = any_of(
    rf"\b(?:the|this|that|my|an?) (?:\w+ )?{PIECE_OF_WORK}\b|\bth(?:is|at) (?:time|one|question)\b",
    rf"\b(?:the|some|few|{en.NUMBER}) (?:\w+ )?(?:answers|replies|responses)\b",
    r"\breplies (?:to|for)\b",
    rf"{PIECE_OF_WORK_ZH}|这次|这一?题|这个问题",
)
FROM_NOW_ON = any_of(
    r"\b(?:always|never(?! mind)|stop|from now on|going forward|in (?:the )?future|by default)\b",
    r"\bwhen(?:ever)? you\b",
    r"(?:以后|今后|往后|之后)(?!再)|从现在|一律|不要再|别再|[别要](?:老|总|一直)",
)
# Weaker signs. An order with none of them is for the next answer only.
MAY_LAST = any_of(
    FROM_NOW_ON.pattern,
    r"\b(?:don'?t|do not|no|not|less|avoid|skip|drop|i|your|every\w*|remember|units)\b",
    r"不要|不用|别|少|我[^们]|每次|都|默认|预设",
)
DIRECTIVE = any_of(
    rf"(?:(?:from now on|going forward|in (?:the )?future) )?{PLEASE}(?:always|never|only|stop"
    r"|quit|don'?t|do not|no|less|avoid|use|keep|answer|reply|respond|give|include|skip|talk|speak"
    r"|write|be|explain|format|put|cut|drop|stick to)\b",
    r"when(?:ever)? you .*(?:,|\b(?:always|never|please)\b)",
    r"i(?:'d| would)? (?:\w+ )?(?:prefer|like|want|hate|rather)\b",
    rf"(?:我(?:希望|想要|比较|不?喜欢|偏好)|以后|今后|往后|之后|从现在|请|麻烦|可以|能不能|你|一律"
    rf"|每次|永远|不要|不用|别|少|都|用|{ANSWER_ZH}|跟我|单位|温度)",
)
SPEAKS_LANGUAGE = any_of(
    rf"\b(?:in|use|using|speak(?:ing)?) {ANSWER_LANGUAGE}|[用说讲]{ANSWER_LANGUAGE}"
)
ASKS_TO_BE_CALLED = any_of(
    r"(?:(?:please|just|you can|you may|can you|don'?t|do not|stop|from now on|everyone|people"
    r"|(?:my )?friends|i (?:prefer|like|want)) )*(?:call|address|refer|to be)",
    r"(?:请|你|可以|以后|就|直接|都|大家|朋友|不要|别|再)*(?:叫|称呼|喊)我",
)
