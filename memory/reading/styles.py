"""The ways in which a user can want answers written."""

from dataclasses import dataclass

from memory.reading import chinese_words as zh
from memory.reading import english_words as en
from memory.reading.patterns import any_of, phrases, words

ANSWER = words("answer(?:s|ed)? repl(?:y|ies) responses? explanations? respond")
ANSWER_ZH = words("回答 回复 回覆 答案 回应 答复 解释")
ANSWER_LANGUAGE = (
    rf"(?:\b(?:(?:traditional|simplified|british|american) )?{en.LANGUAGE}\b"
    rf"|[繁简正]体(?:中文|字)?|{zh.LANGUAGE})"
)


@dataclass(frozen=True)
class Style:
    """One setting of an aspect of the answers. It excludes the other settings of that aspect."""

    aspect: str
    setting: str
    named_by: str


STYLES = [
    Style(
        "length",
        "short",
        r"\b(?:short|brief|concise|succinct|terse|to the point)|简[短洁]|精简|短|结论|重点",
    ),
    Style("length", "long", r"\b(?:long|detail|thorough|in[ -]depth|verbose)|详[细尽]|长|细节"),
    Style("tone", "casual", r"\b(?:casual|informal|relaxed|friendly)|轻松|口语|随[意性]"),
    Style("tone", "formal", r"\b(?:formal|professional)|正式|严肃"),
    Style(
        "level",
        "plain",
        r"\b(?:simple|simply|plain (?:language|english|words))|白话|通俗|简单|浅显",
    ),
    Style("level", "technical", r"\b(?:technical|jargon)|术语|专业"),
    Style("units", "metric", r"\b(?:metric|kilomet|kilogram)|公制|公里|公斤"),
    Style("units", "imperial", r"\b(?:imperial|miles)|英制|英里"),
    Style("temperature", "celsius", r"\b(?:celsius|centigrade)|摄氏"),
    Style("temperature", "fahrenheit", r"\bfahrenheit|华氏"),
    Style("emoji", "used", r"\bemojis?|\bemoticons?|表情(?:符号|包)?|颜文字"),
    Style("lists", "used", r"\bbullet(?:s|ed| ?points?)|\blists\b|条列|列点|分点|项目符号|列表"),
    Style("tables", "used", r"\btables\b|表格"),
    Style("markdown", "used", r"\bmarkdown"),
    Style("headings", "used", r"\bhead(?:ings|ers)|标题"),
    Style("bold", "used", r"\bbold|粗体|加粗"),
    Style("dashes", "used", r"\bem[ -]?dash|破折号"),
    Style("examples", "used", r"\bexamples|例子|举例|范例"),
    Style("steps", "used", r"\bstep[ -]by[ -]step|一步一步|分步骤"),
    Style("code", "annotated", r"\b(?:type hints|docstrings|code comments)|注[释解]"),
    Style("paragraphs", "used", r"\b(?:paragraphs|prose)|段落|整段"),
    Style("sources", "used", r"\b(?:sources|citations)|来源|出处"),
    Style("apologies", "used", r"\bapolog|\bsaying sorry|道歉"),
    Style("caveats", "used", r"\b(?:disclaimers?|caveats)|免责"),
    Style("preamble", "used", r"\b(?:preamble|fluff|filler|small talk)|废话|客套|开场白"),
    Style("questions", "used", r"\bfollow-up questions|反问|追问"),
    Style("honorifics", "used", r"敬语|用您"),
]
STYLE = any_of(*(f"(?P<style{number}>{style.named_by})" for number, style in enumerate(STYLES)))

# These can only be about how an assistant writes. "Short" and "tables" can be about anything.
ONLY_OF_WRITING = any_of(
    r"\b(?:emojis?|bullet ?points?|bullets|markdown|jargon|em[ -]?dash|disclaimers?|preamble)",
    r"\b(?:metric|imperial)(?: units| system| measurements|$)|\b(?:celsius|fahrenheit)\b",
    r"\b(?:apologi[sz](?:e|ing)|(?:british|american|uk|us) (?:spelling|english)|tone)\b",
    r"\bfluff\b|\b24-hour|\bplain (?:language|english|text)\b|\bfollow-up questions\b",
    r"表情符号|颜文字|条列|列点|项目符号|公制|英制|摄氏|华氏|术语|敬语|语气|客套|废话|[繁简]体",
)
OF_ANSWERS = any_of(
    rf"\b{ANSWER}\b|\b(?:talk|speak|writ)(?:e|ing)? to me\b|\bexplain (?:every)?things?\b",
    rf"{ANSWER_ZH}|[跟和对]我(?:说|讲|聊|对话|交流|沟通)",
)
NOT_A_NAME = phrases(
    """a, an, the, at, on, in, when, if, back, later, tomorrow, tonight, now, crazy, stupid, that,
    old[ -]fashioned, lazy, maybe, naive, paranoid, picky, up, out, after, before, by, about"""
)
FORM_OF_ADDRESS = any_of(
    r"(?:call(?:ing)? me|address me as|refer to me as|(?:to be|being) (?:called|addressed as)"
    rf"|(?:call|address) the user(?: as)?) (?!{NOT_A_NAME}\b)"
    r"(?P<name>[^\s,]+(?: [^\s,]+)??)(?: please| from now on| instead)?$",
    r"(?:叫|称呼|喊)我[为做]?(?![去起来不要别把们的]|.*[吃写买做])"
    r"(?P<name_zh>.{1,8}?)(?:就好了?|就行了?|就可以了?|即可|好了|吧)?$",
)


def styles_in(folded: str) -> list[Style]:
    names = (str(found.lastgroup).removeprefix("style") for found in STYLE.finditer(folded))
    return list(dict.fromkeys(STYLES[int(number)] for number in names))
