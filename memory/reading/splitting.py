"""Splits a text into clauses that remember where they came from."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from inference.clauses import QUOTATION
from inference.text import HAN, HAN_CHARACTER, fold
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
    rf"(?:an? )?(?:(?!(?:my|the|and|is|to|for)\b)[\w-]+ ){{0,3}}(?:{en.OCCUPATION}|{en.PASTIME_ROLE})"
    r"(?:$| (?:at|in|from|of|and|with) )",
)
# Chinese often runs a question on from the statement that prompts it.
QUESTION_ZH = words("请问 想请?问 请帮 有什么 有啥 有没有 有推荐 [该要]怎么 怎么办 (?:可以|能|适合)[吃喝]")
NEW_CLAUSE = "|".join(
    [
        rf"(?!since i was)(?:and|plus|also|{REASON}) (?:now |also |these days )?(?:i|im|we)\b",
        r"and (?:my|our) (?:\w+ ){1,3}(?:is|are|has|\w+s)\b",
        rf"and (?:allergic to|based in|an? (?:\w+ )?(?:{en.OCCUPATION}|{en.PASTIME_ROLE}))\b",
        r"and \w+ is my\b",
        r"and (?:it|its|he|she|they|this|that|there|please|now)\b",
        rf"and (?:(?:{en.ADVERB}|{en.FREQUENCY}) )?{en.VERB} ",
        r"(?:but|because|although|though|so(?! (?:much|many|long|far|bad|good)\b)) \w",
        rf"(?<!and )(?<!so ){QUESTION}\b",
    ]
)
BOUNDARY = any_of(
    r"(?P<stop>(?:[!?;。\n…]|\.{2,}|(?<!\b[dm][rs])(?<!\bst)(?<!\bmrs)(?<!\.\w)\.(?!\w))+)",
    r"(?P<colon>:(?!//|\d\d|[)(d]\B))",
    rf",(?!\d{{3}}\b)|[—–~()]|\s-+\s|(?<=[{HAN}])\s+(?=[{HAN}])|(?<=[{HAN}\w])\s+(?=我)",
    rf"\s(?={NEW_CLAUSE})",
    rf"(?<=[{HAN}]{{3}})(?=但是|但我|可是我|不过我|所以|因为|而且|(?<![不没应需]){QUESTION_ZH})",
)
FILLER = phrases(
    """and, but, so, also, plus, well, oh, ok, okay, hi, hey, hello, hi there, yes, yeah, yep,
    no(?=[ ]i\\b|$|,),    nope, nah, um, hmm, ugh, lol, haha, btw, by the way, fyi, just so you know, for context, tbh,
    for what it's worth, for reference, for the record, to be honest, honestly, actually, anyway,
    personally, basically, unfortunately, sadly, thanks, thank you, sorry, though, although, wait,
    please note(?: that)?, note that, (?:keep|bear) in mind(?: that)?, you should know(?: that)?,
    i should (?:mention|say|add)(?: that)?, i forgot to (?:mention|say)(?: that)?, heads up, ps,
    now that, because, cause, cuz, since, given(?: that)?, considering, as(?= i\\b), fun fact"""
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
    r"|give|make|tell|suggest|recommend|stop|\w+ing \w+|born|been)\b"
)
LONGEST_FRAGMENT = 5
IS_COPULAR = any_of(r"(?:i'?m|i am|my name)\b")
SPEAKER = any_of(r"(?:i|im|my|we|our|(?:the )?user)\b")


@dataclass(frozen=True)
class Clause:
    start: int
    text: str
    folded: str
    # The trimmed words before it, such as "and", and the punctuation after it.
    lead: str
    mark: str
    sentence: int

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def is_chinese(self) -> bool:
        return bool(HAN_CHARACTER.search(self.folded)) and not SPEAKER.match(self.folded)


def mask_quotations(folded: str) -> str:
    return ANY_QUOTATION.sub(lambda found: QUOTED * len(found[0]), INCHES.sub("″", folded))


def clauses_in(text: str) -> list[Clause]:
    """Callers bound the length of the text: unclosed quotation marks take quadratic time."""
    masked = mask_quotations(fold(text))
    clauses: list[Clause] = []
    for clause in pieces(text, masked):
        if clauses and finishes(clauses[-1], clause):
            span = slice(clauses[-1].start, clause.end)
            clauses[-1] = replace(
                clauses[-1], text=text[span], folded=masked[span], mark=clause.mark
            )
        else:
            clauses.append(clause)
    return clauses


def pieces(text: str, masked: str) -> Iterator[Clause]:
    position = sentence = 0
    for boundary in BOUNDARY.finditer(f"{masked}\n"):
        limit = boundary.start()
        opening = OPENING.match(masked, position, limit)
        start = opening.end() if opening else position
        closing = CLOSING.search(masked, max(start, limit - LONGEST_CLOSING), limit)
        end = closing.start() if closing else limit
        if start < end:
            lead, mark = masked[position:start].strip(), boundary[0].strip(" ") or boundary[0]
            yield Clause(start, text[start:end], masked[start:end], lead, mark, sentence)
        position = boundary.end()
        sentence += bool(boundary["stop"])


def finishes(previous: Clause, fragment: Clause) -> bool:
    return (
        previous.mark == ","
        and previous.sentence == fragment.sentence
        and bool(SPEAKER.match(previous.folded))
        and fragment.lead in ("", "and")
        and "?" not in fragment.mark
        and not fragment.is_chinese
        and not (IS_COPULAR.match(previous.folded) and DESCRIPTION.match(fragment.folded))
        and len(fragment.folded.split()) <= LONGEST_FRAGMENT
        and not CLAUSE_SIGN.search(fragment.folded)
    )
