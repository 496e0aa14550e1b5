"""A title from the user's own words, with no model: the subject, without the manners around it."""

import re

from inference.clauses import says_more
from inference.text import HAN_CHARACTER, fold
from memory.commands import forgetting

# In Latin letters. A Chinese character is as wide as two.
TITLE_LENGTH = 60
# A first clause that is shorter than this says too little to stand alone.
LEAST_CLAUSE = 20
READ = 10 * TITLE_LENGTH
# How many messages may go by before one has a subject.
MAX_OPENING = 10

# These are for folded text.
GREETING = (
    r"(?:(?:hi|hello|hey|hiya|howdy|yo|greetings)(?: there| again| all| rolecall)?"
    r"|good (?:morning|afternoon|evening|day)|how are you(?: doing| today)?|how's it going"
    r"|what's up|are you there|thanks|thank you|ok|okay|so|well|um|sorry|excuse me"
    r"|(?:i have a |i've got a |a )?(?:quick )?question|i need (?:some |your )?help"
    r"|(?:(?:can|could|would|will) you )?(?:please )?help(?: me)?(?: out| with something| please)?"
    r"|[你您]好[吗啊呀]?|嗨|哈[啰罗喽]|[早午晚]安|(?:早上|下午|晚上)好|在吗|谢谢你?|不好意思|打扰一?下了?"
    r"|我?(?:有|想问)一?个问题|你?(?:可以|能)?(?:帮我一?个忙|帮帮我|帮我)吗?)"
)
GREETINGS = re.compile(rf"(?:\s*{GREETING}\s*(?:[,.!?:;。、~—–]+(?!\w\.)|- |$))*+\s*")
ASKING = re.compile(
    r"(?:(?:hi|hey|hello)(?: there)? (?=(?:can|could|i|please|what|how)\b)|please |pls |kindly "
    r"|(?:can|could|would|will) you (?:please )?|i was wondering (?:if|whether) you could "
    r"|i(?: need| want| would like|'d like) (?:you to |to know (?:about )?|help (?:with |to )?)"
    r"|help me (?:out )?(?:with |to )?|tell me (?:about |(?=wh|how))"
    r"|[你您]好(?![像多久])\s?|我?想?请[问教](?:一下)?|我?想(?:问|知道|了解)(?!题)(?:一下)?|麻烦你|请你"
    r"|(?:请|麻烦|你?(?:可以|能不能|可不可以|能否|能))?(?:帮我|帮忙|告诉我)|请(?=[用把给写说解介列翻推]))*+[,:\s]*"
)
SENTENCE_END = re.compile(r"[?。]|[.!](?=\s|$|[^\x00-\x7f])|(?<=[^\x00-\x7f])!|\n|```")
ABBREVIATION = re.compile(r"\b(?:mrs?|ms|dr|prof|st|vs|etc|no|[a-z]|\d\d?)$")
CLAUSE_END = re.compile(r"[,;:](?![\d/])|\s[-—–(]|\s(?:because|but|so that|which|and then)\s")
THANKS = re.compile(r"(?:(?:[, ] ?(?:please|thanks|thank you|for me)|,?(?:谢谢|好吗|可以吗))\W*)$")
# After "can you" has gone, what is left is no question.
FAVOUR = re.compile(r"(?:can|could|would|will) you|可以|能")
HEADING = re.compile(r"\s*(?:#+ |> |@\S+ +(?=\S))?")


def title_from(content: str) -> str:
    # Word for word, which is how the command knows a title that it must replace.
    if forgetting.parse(content.strip()):
        return shortened(content)
    subject = subject_of(content)
    if not subject:
        return shortened(content)
    first_word = subject.split()[0]
    is_plain_word = first_word.isascii() and first_word.isalpha() and first_word.islower()
    return shortened(subject[0].upper() + subject[1:] if is_plain_word else subject)


def is_cut_short(content: str) -> bool:
    return width_of(subject_of(content)) > TITLE_LENGTH


def subject_of(content: str) -> str:
    """The first sentence that is more than a greeting, or nothing."""
    text = content.lstrip()[:READ]
    for preamble in (HEADING, GREETINGS, ASKING):
        dropped = found[0] if (found := preamble.match(fold(text))) else ""
        text = text[len(dropped) :]
    folded = fold(text)
    for end in SENTENCE_END.finditer(folded, 1):
        if end[0] != "." or not ABBREVIATION.search(folded, 0, end.start()):
            text = text[: end.end() if end[0] == "?" else end.start()]
            break
    if thanks := THANKS.search(fold(text)):
        text = text[: thanks.start()]
    loose_ends = ":：,， ?？嗎吗" if FAVOUR.search(dropped) else ":：,， "
    return " ".join(text.split()).rstrip(loose_ends) if says_more(fold(text)) else ""


def shortened(text: str) -> str:
    text = " ".join(text.lstrip()[:READ].split())
    if width_of(text) <= TITLE_LENGTH:
        return text
    room = max(size for size in range(TITLE_LENGTH) if width_of(text[:size]) < TITLE_LENGTH)
    ends = [found.start() for found in CLAUSE_END.finditer(fold(text)) if found.start() <= room]
    if ends and width_of(text[: ends[-1]]) >= LEAST_CLAUSE:
        return text[: ends[-1]]
    space = text.rfind(" ", room - LEAST_CLAUSE // 2, room + 1)
    return f"{text[: space if space > 0 else room]}…"


def width_of(text: str) -> int:
    return len(text) + len(HAN_CHARACTER.findall(text))
