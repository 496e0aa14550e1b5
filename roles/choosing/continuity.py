"""Decides whether a message carries on with the current role, or changes the subject."""

import re
from dataclasses import dataclass
from enum import StrEnum

from inference.clauses import is_request
from inference.text import fold, terms
from roles.choosing.scoring import Selection
from roles.models import Role

# Matches this good move the conversation even from a role that was waiting for an answer.
UNMISTAKABLE = 0.55
# How much better than the current role another must match.
MARGIN = 0.1
REPLY_ENDING = 200

# A message made of these alone means nothing without the one before it.
CARRYING_ON = frozenset(
    terms(
        """yes yeah yep sure ok okay fine right good great cool nice perfect thanks thank nope
        hmm wait really maybe sorry understand see got know think mean sounds ready done let's go
        ahead continue keep going next one another other else try give show make say explain
        elaborate example examples detail details bit little much shorter longer simpler better
        formal casual first second third last question step part repeat start stop skip hint like
        instead now well way exactly"""
    )
)
CARRYING_ON_ZH = re.compile(
    r"(?:继续|接着|然后|下一?|上一?|第?[一二三两几]|例子|举例?|详细|具体|简单|解释|说明|为什么|为何|怎么"
    r"|什么|意思|明白|知道|了解|懂|谢谢|可以|没问题|没错|当然|真的|开始|准备|提示|跳过|问题|正式|重新"
    r"|[好对是嗯哦喔行不要再多还有别的换个题步点些短长改说讲给我你请那这样它了吗呢吧啊啦来太没想试用]"
    r"|[\x00-\x7f]|\W)*+"
)
REFERS_BACK = re.compile(
    r"^(?:and|but|so|then|what about|how about|what if)\b|\b(?:you (?:said|mean|mentioned|wrote))\b"
    r"|\b(?:that|this|it|them|those|these)\b(?=\s*(?:$|[?.!,]|(?:to|into|in|for|with|more|again)\b))"
    r"|^(?:那|所以|可是|但是|如果)|呢\W*$|刚才|刚刚|你说的|上面|把它|这样"
)
CHANGES_SUBJECT = re.compile(
    r"\b(?:by the way|btw|anyway|unrelated|on another note|something else|(?:different|new) "
    r"(?:topic|subject|question)|chang(?:e|ing) (?:of |the )?(?:subject|topic))\b"
    r"|^(?:对了|另外|顺便|话说)|换个?话题|题外话|聊点别的|先不[聊说谈]"
)


class Reason(StrEnum):
    BEST_MATCH = "best_match"
    NO_CLEAR_MATCH = "no_clear_match"
    FOLLOW_UP = "follow_up"
    ANSWER = "answer"
    HELD = "held"
    CORRECTED = "corrected"


@dataclass(frozen=True)
class Exchange:
    """The current role, and the last thing that it was told and said."""

    role: Role
    message: str
    reply: str

    @property
    def is_interview(self) -> bool:
        """Such a role's questions need no question mark: "Tell me about a conflict"."""
        return self.role.role_type == Role.Type.INTERVIEWER or bool(self.role.stages)

    @property
    def awaits_answer(self) -> bool:
        return self.is_interview or "?" in fold(self.reply[-REPLY_ENDING:])


def decide(selection: Selection, text: str, last: Exchange | None) -> tuple[Role, Reason]:
    reason = Reason.BEST_MATCH if selection.is_confident else Reason.NO_CLEAR_MATCH
    if last and last.role != selection.role and (stays := reason_to_stay(selection, text, last)):
        return last.role, stays
    return selection.role, reason


def reason_to_stay(selection: Selection, text: str, last: Exchange) -> Reason | None:
    folded = fold(text.strip())
    if CHANGES_SUBJECT.search(folded):
        return None
    words = {term for term in terms(text) if term.isascii()}
    if (
        words <= CARRYING_ON
        and CARRYING_ON_ZH.fullmatch(folded)
        and not re.search(r"\d\W+\d", text)
    ):
        return Reason.FOLLOW_UP
    # The default role holds on to nothing: it has the floor only while no other wants it.
    if last.role.is_default:
        return None
    asks = is_request(folded)
    is_elsewhere = not selection.role.is_default
    is_unmistakable = selection.is_confident and selection.confidence >= UNMISTAKABLE
    if not asks and last.awaits_answer:
        moves = is_elsewhere and is_unmistakable and not last.is_interview
        return None if moves else Reason.ANSWER
    if is_unmistakable and (is_elsewhere or asks):
        return None
    if selection.is_confident and selection.confidence - selection.match_of(last.role) < MARGIN:
        return Reason.FOLLOW_UP
    if is_elsewhere:
        return None
    shares_words = not set(terms(text)).isdisjoint(terms(f"{last.message} {last.reply}"))
    return Reason.FOLLOW_UP if not asks or shares_words or REFERS_BACK.search(folded) else None
