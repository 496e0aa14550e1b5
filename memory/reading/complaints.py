"""Reactions to an answer, such as "too long", and the wish behind each."""

import re
from dataclasses import dataclass

from memory.reading.patterns import any_of
from memory.reading.styles import ANSWER, ANSWER_ZH

PLEASE = r"(?:(?:please|pls|just|(?:can|could|would) you|i'd like|i (?:want|need)(?: you to)?) )*"
THANKS = r"(?: (?:please|pls|for me|next time|from now on|in (?:the )?future|going forward))*"
THE_ANSWER = (
    rf"(?:(?:(?:your|the|that|this|these) {ANSWER}|that|this|it|you)"
    r"(?: is| are| was| were|'s|'re|s)(?: being| getting| always)? )?"
)
DEGREE = r"(?:(?:way|far|much|a bit|a little|a lot|still|kinda|slightly) )*"
BE = rf"(?:be |(?:keep|make) (?:your {ANSWER}|{ANSWER}) |keep (?:it|things|them) |give me )?"
PLEASE_ZH = r"(?:请|麻烦|拜托|你的?|可以|可不可以|能不能|能|以后|下次|之后|都|尽量|再|[讲说写]得?)*"
THE_ANSWER_ZH = rf"{PLEASE_ZH}(?:{ANSWER_ZH}得?|内容)?{PLEASE_ZH}(?:有点|还是|实在|真的|也|每次都)*"
THANKS_ZH = r"(?:一?点点?|一些|些)?(?:了|就好|就行|好吗|好不好|可以吗|吗|吧)*"


@dataclass(frozen=True)
class Complaint:
    """What is said of one answer, and the wish behind it in each of our languages."""

    # What follows "too", and what is asked for instead.
    excess: str
    remedy: str
    chinese: str
    wishes: tuple[str, str, str]

    @property
    def pattern(self) -> re.Pattern[str]:
        return any_of(
            rf"{THE_ANSWER}{DEGREE}too (?:{self.excess}){THANKS}",
            rf"{PLEASE}{BE}{DEGREE}(?:{self.remedy})(?: {ANSWER})?{THANKS}",
            rf"{THE_ANSWER_ZH}(?:{self.chinese}){THANKS_ZH}",
        )


LANGUAGES = ("en", "zh-hant", "zh-hans")
COMPLAINTS = [
    Complaint(
        "long|wordy|verbose|lengthy|long-winded|detailed|much (?:text|detail)|many words",
        "short(?:er)?(?: and \\w+)?|brief(?:er)?|(?:more )?concise|less (?:wordy|verbose|detail)"
        "|get to the point",
        "太(?:冗?长|啰嗦|罗嗦|啰唆|详细)|[字话]太多|太多字|简短|简洁|精简|短(?=一?[点些])|重点"
        "|(?:不要|别|不用)[讲说写]?(?:那么|这么|太)(?:长|啰嗦|多)|长话短说",
        ("I prefer short answers", "我偏好簡短的回答", "我偏好简短的回答"),
    ),
    Complaint(
        "short|brief|terse|vague|shallow",
        "more (?:details?|detailed|depth|thorough)|longer",
        "太(?:短|简短|简略|笼统)|不够详细|更?详细(?=一?[点些])|多给?一?[点些]细节",
        ("I prefer detailed answers", "我偏好詳細的回答", "我偏好详细的回答"),
    ),
    Complaint(
        "technical|complicated|complex|much jargon",
        "less (?:technical|jargon)|simpler(?: words| language)?",
        "太(?:专业|深奥|难懂|复杂)|术语太多|太多术语|白话|通俗|简单(?=一?[点些])",
        ("I prefer answers in plain language", "我偏好白話的回答", "我偏好通俗的回答"),
    ),
    Complaint(
        "formal|stiff|robotic",
        "less formal|more (?:casual|informal)",
        "(?:语气)?(?:太(?:正式|严肃|生硬|官方)|(?:轻松|口语|随意)(?=一?[点些]))",
        ("I prefer answers in a casual tone", "我偏好語氣輕鬆的回答", "我偏好语气轻松的回答"),
    ),
    Complaint(
        "casual|informal|chatty",
        "less casual|more formal",
        "(?:语气)?(?:太(?:随便|随意|口语)|正式(?=一?[点些]))",
        ("I prefer answers in a formal tone", "我偏好語氣正式的回答", "我偏好语气正式的回答"),
    ),
    Complaint(
        "many emojis?",
        "(?:fewer|less|no|no more|enough with the) emojis?",
        "(?:表情符号|表情|emoji) ?太多|太多 ?(?:表情符号|表情|emoji)",
        ("Don't use emojis in answers", "回答不要用表情符號", "回答不要用表情符号"),
    ),
]
WISHES = {complaint.pattern: complaint.wishes for complaint in COMPLAINTS}


def wish_behind(folded: str, language: str) -> str | None:
    for pattern, wishes in WISHES.items():
        if pattern.fullmatch(folded):
            return wishes[LANGUAGES.index(language)]
    return None
