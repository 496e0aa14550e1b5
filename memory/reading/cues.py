"""The words by which a sentence says that something has changed, or that it has not."""

from inference.text import fold
from memory.reading.patterns import any_of, phrases

CORRECTION = phrases(
    """actually, correction, sorry, no wait, wait, i meant?, turns out, update, these days,
    nowadays, as of (?:today|now)"""
)
LEAD_IN = any_of(rf"(?:{CORRECTION}[,:]? |(?:其实|我?[说记]错了|更正(?:一下)?|不对|抱歉)[,:]? ?)+")
# These say that the new value takes the place of another.
SUBSTITUTION = any_of(
    r"\b(?:instead|(?:switched|changed|swapped|upgraded)(?: over)?(?= to\b)|(?:got )?promoted)\b",
    r"改(?=[用喝吃坐搭骑开学打看叫])|[改换](?:[成到为在]|了(?=.))|升(?:职|任)[为成]?",
)
# These say only that the present differs from the past.
NEWS = any_of(
    SUBSTITUTION.pattern,
    rf"\b(?:{CORRECTION}|now|turned|became|relocated|switched|changed)\b|(?<=\bmy )new\b",
    r"\b(?:moved|pushed|rescheduled|postponed|raised|increased|dropped|went|gone)"
    r"(?: up| down| back)?(?= to\b)|\b(?:up|down)(?= to \W?\d)",
    r"现在|如今|其实|[说记]错了|更正|搬|转行|跳槽|刚满|变成|(?:推迟|延[后期]?|提[前早]|[涨降调瘦胖])[到成至]",
)
# After a state, a final 了 says that it is new. After an action, only that it happened.
NEW_STATE = any_of(r"[是有住在养岁叫][^,]*了[.!。]?$")
ADDITION = any_of(
    r"\b(?:also|too|as well|another|second|part[ -]time|on the side)\b", r"也|还|兼|又|另"
)


def without_lead_in(text: str) -> str:
    found = LEAD_IN.match(fold(text))
    return (text[found.end() :] if found else "") or text


def tells_of_change(text: str) -> bool:
    folded = fold(text)
    return bool(NEWS.search(folded) or NEW_STATE.search(folded)) and not ADDITION.search(folded)
