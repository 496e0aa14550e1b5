"""Reads what a sentence says is over, and decides whether a memory depended on it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from inference.text import fold, stem
from memory.reading import chinese_words as zh
from memory.reading import english_words as en
from memory.reading.figures import ONE
from memory.reading.gist import Gist, bare_sentence, gist_of_said
from memory.reading.meaning import are_synonyms, closeness, cross_languages
from memory.reading.owners import owned
from memory.reading.patterns import any_of
from memory.reading.verbs import LIGHT, SPECIFIC

ME = rf"(?:(?:i|we)(?:'ve| have|'m| am| was| got)? )?(?:{en.ADVERB} )*"
ME_ZH = rf"(?:我们?)?{zh.ADVERBS}(?:上周|昨天)?"
WHAT = r"(?P<what>.+?)"
WHEN = (
    r"(?: (?:now|recently|yesterday|for good|completely|altogether|(?:last|this) \w+"
    rf"|in {en.MONTH}|(?:a )?\w+ \w+ ago|because .*)|{zh.NUMBER}个?[月年]了)*"
)
# "A Netflix subscription" is about Netflix.
CONTAINER = any_of(r"(?:subscription|membership|account|lesson|course)s?|class(?:es)?|会员|课")
PRACTICES, BELONGINGS = LIGHT | SPECIFIC, frozenset({"have", "use", "drive", "ride"})
PARTNERS = frozenset({"have", "date"})
# Each way to say that something is over, with the verbs that then no longer hold of it.
FORMS = {
    rf"{ME}(?:quit|stopped|g[ai]ven? up(?: on)?|dropped(?= .*{CONTAINER.pattern})|cut out"
    rf"|cancell?ed|ditched|unsubscribed from|(?:went|came) off|done with|used to|no more"
    rf"|no longer) {WHAT}": PRACTICES,
    rf"{ME}(?:do(?:n'?t| not)|not) {WHAT} (?:any ?more|any longer|these days|now)": PRACTICES,
    rf"{ME}(?:switched|moved|changed|migrated|upgraded)(?: to .+| away)? from {WHAT}"
    r"(?: to .+)?": PRACTICES,
    rf"{ME}(?:replaced|swapped|traded(?: in)?) {WHAT} (?:with|for) .+": PRACTICES,
    rf"{ME}(?:left|dropped out of) {WHAT}": frozenset({"do", "learn"}),
    rf".* (?:instead of|took me off) {WHAT}": PRACTICES,
    rf"{ME}(?:sold|gave away|got rid of|returned) {WHAT}": BELONGINGS,
    rf"(?:my|our) {WHAT} (?:died|passed away|was stolen|got stolen)": BELONGINGS,
    rf"{ME}(?:broke up with|split up with|divorced) {WHAT}": PARTNERS,
    rf"{WHAT} and i (?:have )?(?:broke|broken|split) up": PARTNERS,
    rf"{ME_ZH}(?:戒掉?|放弃|停止|退出|退订|取消|不再)了?{WHAT}了?": PRACTICES,
    rf"{ME_ZH}(?:不|没有?在?){WHAT}了": PRACTICES,
    rf"{ME_ZH}[把的]?{WHAT}{zh.ADVERBS}(?:戒|停|退订?|取消)掉?了": PRACTICES,
    rf"{ME_ZH}.{{0,4}}?[从把]{WHAT}[换改转][成到用为].+": PRACTICES,
    rf"{ME_ZH}[把的]?{WHAT}{zh.ADVERBS}(?:卖掉?|送人|过世|去世|死)了": BELONGINGS,
    rf"{ME_ZH}卖掉?了{WHAT}": BELONGINGS,
    rf"{ME_ZH}[跟和与]{WHAT}{zh.ADVERBS}(?:分手|离婚)了?": PARTNERS,
}
PATTERNS = {any_of(form + WHEN): verbs for form, verbs in FORMS.items()}
CLAUSE_END = re.compile(r"[,;.!。] ?| (?:and|but) (?!i (?:have )?(?:broke|split))")
# Beer and wine are this close to "alcohol". Tea and coffee are not.
ALCOHOLIC = 0.7


@dataclass(frozen=True)
class Ending:
    what: Gist
    verbs: frozenset[str]


@lru_cache(maxsize=4096)
def endings_in(text: str) -> tuple[Ending, ...]:
    text = bare_sentence(text)
    return tuple(dict.fromkeys([*endings_of("", fold(text)), *endings_of(*owned(text))]))


def endings_of(owner: str, said: str) -> Iterator[Ending]:
    for place, clause in enumerate(CLAUSE_END.split(said)):
        # A later clause with no subject of its own has that of the first.
        if place and not said.startswith(("i ", "i'", "we", "我")):
            return
        for pattern, verbs in PATTERNS.items():
            if found := pattern.fullmatch(clause):
                yield Ending(gist_of_said(owner, found["what"]), verbs)


def ends(ending: Ending, old: Gist) -> bool:
    """To quit coffee ends "I drink coffee", and not "I work in a coffee shop"."""
    what = ending.what
    if what.owner != old.owner or old.is_denied or not old.is_present:
        return False
    # Giving up coffee in the evening leaves the rest of the day.
    if not (what.times <= old.times and set(what.figures) <= set(old.figures)):
        return False
    # Selling a bike leaves the other of two.
    if ending.verbs == BELONGINGS and set(old.figures) - {ONE, *what.figures}:
        return False
    if not (what.verbs - LIGHT <= old.verbs and is_practised(old, ending)):
        return False
    if not what.topics:
        return bool(what.verbs) and is_understood(what, old)
    if cross_languages(what.said, old.said) and what.topics.keys().isdisjoint(old.topics):
        return bool(old.phrases) and are_synonyms(what.besides(old), " ".join(old.phrases[0]))
    named = {root for root, word in what.topics.items() if not CONTAINER.fullmatch(word)}
    return named <= old.topics.keys() and not named.isdisjoint(heads_of(old))


def is_understood(what: Gist, old: Gist) -> bool:
    """Whether a bare verb covers the old object. "I stopped drinking" is not about tea."""
    if not old.topics or what.verbs == {"smoke"}:
        return True
    return what.verbs == {"drink"} and closeness(old.phrases[0][-1], "alcohol") >= ALCOHOLIC


def is_practised(old: Gist, ending: Ending) -> bool:
    """One can sell a piano and still play, or teach it."""
    if old.other_verb:
        return old.other_verb in ending.what.topics
    if old.verbs:
        return bool(old.verbs & (ending.verbs | ending.what.verbs))
    return old.is_action or old.is_possession


def heads_of(gist: Gist) -> set[str]:
    """What it is mainly about: its object, or both sides of "my laptop is a ThinkPad"."""
    heads = set()
    for phrase in gist.phrases[: 1 if gist.is_action else 2]:
        named = [word for word in phrase if not CONTAINER.fullmatch(word)]
        heads |= {stem(word) for word in named[-1:]}
    return heads
