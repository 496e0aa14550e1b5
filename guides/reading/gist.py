"""Boils a clause down to the words that matter, and the step that it is about."""

import re
from dataclasses import dataclass

from guides.reading.spelling import NUMBER, ORDINAL, number_from, respell

# "The third one" may count anything, but "the next one" is a step.
NAMED_STEP = "(?:step|instruction|stage)"
STEP = f"(?:{NAMED_STEP}|part|one)"
STEP_ZH = r"(?:一?个?步骤|一?步)"
# These name the next step, but are about leaving this one.
MOVING_ON = re.compile(
    r"\b(?:(?:go|move|skip|proceed|continue)(?: on)? (?:on)?to|on ?to|ready for)"
    rf" (?:the )?next(?: {STEP})?\b"
)
MOVING_ON_ZH = re.compile(rf"(?:进入|进行|继续|[跳进换]?到|去)下{STEP_ZH}(?=[了吧吗啦]|$)")
REFERENCE = re.compile(
    rf"""\b(?=\w)(?:(?:for|in|on|at|of|with|during|about)\ )?(?:the\ |my\ |our\ )??(?:
        (?P<after_next>(?:{STEP}\ )?after\ (?:the\ )?next(?:\ {STEP})?)
      | (?:(?:(?:next\ )?{STEP}\ |next\ )?(?P<side>after|before)\ (?:the\ )?)?
        (?:step\ ?(?:number\ )?(?P<cardinal>{NUMBER})|(?P<ordinal>{ORDINAL})\ {NAMED_STEP})
      | (?P<next>(?:{STEP}\ )?after\ (?:this|that)(?:\ {STEP})?|(?:next|following)(?:\ {STEP})?
          |afterwards?|(?:now|then)(?=\ what$)|(?:(?<=what\ )|(?<=and\ ))(?:now|then)$)
      | (?P<previous>(?:previous|prior)(?:\ {STEP})?|{STEP}\ before(?:\ this(?:\ {STEP})?)?
          |before\ (?:this|that)(?:\ {STEP})?|(?:(?<=was\ the\ )|(?<=repeat\ the\ )
          |(?<=back\ to\ the\ ))last\ {STEP})
      | (?P<final>(?:final|last)\ {NAMED_STEP})
      | (?P<overall>(?:whole|entire)\ (?:thing|task|job|guide|process|project)|overall
          |in\ total|altogether|all\ (?:of\ )?(?:the\ )?steps|every\ step|(?:task|guide)(?!\ me))
      | (?:this|that|current)\ {STEP}|(?:current|my)\ task
    )\b""",
    re.VERBOSE,
)
REFERENCE_ZH = re.compile(
    rf"""(?P<after_next>(?:下下|再下){STEP_ZH})
    | 第\ ?(?P<ordinal>{NUMBER})\ ?个?步骤?(?P<side>[之以]?[前后])? | 步骤\ ?(?P<cardinal>{NUMBER})
    | (?P<final>最后的?{STEP_ZH})
    | (?P<next>(?:下|后|接下来的?){STEP_ZH}|下一个|接下[来去]|再来(?!一)|然后|接着|后面|下面
        |(?:[做弄]?[完好]成?了?)?之后)
    | (?P<previous>(?:上|前|刚[才刚]的?那?){STEP_ZH})
    | (?P<overall>(?:全部|所有|整个)的?(?:步骤|流程|过程|任务)?|全都|总共|一共|整体|全程|任务)
    | (?:这|本|此|(?:当前|目前|现在)的?){STEP_ZH}""",
    re.VERBOSE,
)
OFFSETS = {"after_next": 2, "next": 1, "previous": -1}
# Only at the start: further in, these words have meaning, as in "how cool?".
INTERJECTIONS = re.compile(
    r"(?:(?:o+k+(?:ay)?|k|alright|all right|right|yes|yeah|yep|yup|sure|got it|wait"
    r"|no (?:problem|worries)|never mind|(?:good )?(?:morning|afternoon|evening)"
    r"|(?:sounds |that sounds |that is |very )?(?:good|great|cool|nice|perfect|awesome)|excuse me"
    r"|hi|hey|hello|oh|oops|hm+|um+|uh|well(?! done)|no$|好)(?: (?!了)|$))*+那?么?"
)
FILLER = re.compile(
    r"\b(?:thank(?:s| you)(?: (?:very|so) much| a lot)?(?: for (?:the|your) \w+| for \w+(?: it)?)?"
    r"|right now|by the way|at the moment"
    r"|for me|let us|the|an?|please|pl[sz]|kindly|thx|cheers|sorry|so|and|then|now|just|also"
    r"|exactly|actually|currently|already|really|here|rolecall)\b"
    r"|不好意思|没问题|知道了|请问|麻烦你?|拜托|谢谢你?|多谢|感谢|[你您]好|好的|好吧|那么"
    r"|现在|目前|当前|已经|到底|大概|大约|一下|[我咱]们|[我都请嗯哦喔噢啊呀吧嘛耶欸哈嗨的些儿]"
)
SYNONYMS = {"we": "i", "our": "my", "which": "what"}
SYNONYMS_ZH = {"啥": "什么", "干嘛": "做什么", "干吗": "做什么", "咋": "怎么", "如何": "怎么"}
SYNONYMS_ZH |= {"怎样": "怎么", "啦": "了", "啰": "了", "咯": "了", "喽": "了", "ok 了": "好了"}
SYNONYM = re.compile(rf"\b(?:{'|'.join(SYNONYMS)})\b|{'|'.join(SYNONYMS_ZH)}")
CANONICAL = SYNONYMS | SYNONYMS_ZH
QUESTION_PARTICLE = re.compile(
    r"(?:好吗|可以吗|好不好)(?<=.{5})$|(?:[吗呢咧嘞勒]|(?<![什怎这那])么)$"
)


@dataclass(frozen=True)
class Target:
    offset: int = 0
    number: int | None = None
    is_overall: bool = False


THIS_STEP = Target()
WHOLE_GUIDE = Target(is_overall=True)


@dataclass(frozen=True)
class Gist:
    # With no fillers or spaces, "@" where a step was named, and "?" at the end if it was asked.
    words: str
    targets: frozenset[Target]

    @property
    def target(self) -> Target:
        return next(iter(self.targets)) if len(self.targets) == 1 else THIS_STEP


def gist_of(folded: str) -> Gist:
    targets = set()

    def note(reference: re.Match[str]) -> str:
        targets.add(target_of(reference))
        return "@"

    words = REFERENCE.sub(note, MOVING_ON.sub("move on", respell(folded)))
    if not words.isascii():
        words = REFERENCE_ZH.sub(note, MOVING_ON_ZH.sub("继续", words))
    words = SYNONYM.sub(lambda word: CANONICAL[word[0]], words)
    words = INTERJECTIONS.sub("", " ".join(FILLER.sub("", words).split()), count=1)
    words, particles = QUESTION_PARTICLE.subn("", words.replace(" ", ""))
    if len(targets - {THIS_STEP}) > 1:
        targets.discard(WHOLE_GUIDE)  # As in "the first step of the guide".
    mark = "?" if particles or "?" in folded else ""
    return Gist(words and re.sub("@+", "@", words) + mark, frozenset(targets - {THIS_STEP}))


def target_of(reference: re.Match[str]) -> Target:
    if written := reference["cardinal"] or reference["ordinal"]:
        side = reference["side"] or ""
        shift = side.endswith(("after", "后")) - side.endswith(("before", "前"))
        return Target(number=max(number_from(written) + shift, 0))
    if reference["final"]:
        return Target(number=-1)
    offset = OFFSETS.get(reference.lastgroup or "", 0)
    return Target(offset, is_overall=bool(reference["overall"]))
