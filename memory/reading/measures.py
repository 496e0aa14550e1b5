"""Reads a definite thing's day, time, colour or number: "the meeting is on Friday"."""

from memory.reading import chinese_words as zh
from memory.reading import english_words as en
from memory.reading.patterns import any_of, words
from memory.reading.wording import NOT, words_of

COLOUR = words("red orange yellow green blue purple pink brown black white gr[ae]y silver")
DAY_OF_MONTH = r"\d\d?(?:st|nd|rd|th)?"
# Values of one kind exclude each other. A meeting on Friday is not on Monday, but may be at noon.
KINDS = {
    "day": rf"\b{en.WEEKDAY}\b|(?:周|星期|礼拜)[一二三四五六日天]",
    "date": rf"\b(?:{DAY_OF_MONTH} (?:of )?)?{en.MONTH}(?: {DAY_OF_MONTH})?\b"
    rf"|{zh.NUMBER}月(?:{zh.NUMBER}[日号])?",
    "time": r"\b\d\d?(?::\d\d ?(?:[ap]m)?| ?[ap]m)\b|\bnoon\b"
    rf"|(?:[上下]午|[早晚]上)?{zh.NUMBER}点半?",
    "colour": rf"\b{COLOUR}\b|[红橙黄绿蓝紫粉棕黑白灰银]色",
    "number": rf"\d+(?:[.,]\d+)*|\b{en.NUMBER}\b|{zh.NUMBER}(?=[个只])",
}
KIND = any_of(*(f"(?P<{name}>{pattern})" for name, pattern in KINDS.items()))
ONE_OF_SEVERAL = rf"(?:\w+ )?(?:friend|colleague|{en.RELATIVE}|{en.PET})s? (?:is|are)"
EVENT = words("meeting deadline appointment stand-?up launch")
# "My boss is flying on Friday" tells of something done, which may be done on Monday too.
IN_PROGRESS = r"(?:now )?[a-z]{2,}ing (?!\d)"
FORMS = [
    any_of(rf"(?P<thing>i have) (?P<value>{en.NUMBER} (?:{en.RELATIVE}|{en.PET})s?)(?: now)?"),
    any_of(rf"(?P<thing>我有)(?P<value>{zh.NUMBER}[个只](?:{zh.RELATIVE}|{zh.PET}))了?"),
    any_of(
        rf"(?P<thing>(?:the|my|our) (?!{ONE_OF_SEVERAL}).+?|(?:\w+ ){{0,2}}{EVENT}) "
        r"(?:(?:is|are)(?: now)?(?: on| at| in)?|(?:has |was )?(?:been )?moved to) "
        rf"(?!{IN_PROGRESS})(?P<value>.+)"
    ),
    any_of(
        rf"(?P<thing>(?!我们?{zh.ADVERBS}[是在]|.*(?:{zh.OTHER_PERSON}|每|[也还有])).{{2,12}}?)"
        r"(?:是在?|在|改[到在成为]|定在)(?P<value>.+)"
    ),
]


def measure_in(folded: str) -> tuple[str, int] | None:
    """The sentence with a gap for its value, and the position at which the value begins."""
    for form in FORMS:
        found = form.fullmatch(folded)
        if found and KIND.search(found["value"]) and NOT not in words_of(folded):
            gapped = KIND.sub(lambda kind: f" <{kind.lastgroup}> ", found["value"])
            return " ".join(words_of(f"{found['thing']} = {gapped}")), found.start("value")
    return None
