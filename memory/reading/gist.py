"""Reduces a sentence of any form to who does what to what, and when."""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from inference.text import HAN_CHARACTER, fold, stem
from memory.reading import chinese_words as zh
from memory.reading import english_words as en
from memory.reading.cues import NEWS, without_lead_in
from memory.reading.figures import FIGURE, Figure, figures_in
from memory.reading.owners import is_unambiguous, owned
from memory.reading.patterns import any_of
from memory.reading.phrasing import Phrase, phrases_in
from memory.reading.verbs import split_verbs
from memory.reading.wording import NEGATION

POSSESSIVE = any_of(r"(?:my|our)\b", rf"我们?(?:的|(?!{zh.ADVERBS}不?[是在每])(?=[^是]{{2,4}}是))")
SUBJECT = any_of(
    r"(?P<opening>(?:now|(?:every|on|in the) \w+),? |现在|最近|目前)?"
    r"(?:(?:i|we)(?:(?P<be>'?m|'re)|'ve)?\b|我们?)"
)
DENIAL = any_of(NEGATION, r"\b(?:do(?:es)?n'?t|can'?t|cannot)\b|n't\b")
NOT_THE_PRESENT = any_of(
    r"\b(?:used to|was|were|had|did|ago|yesterday|last|once|will|would|might|want|plan\w*|hope)\b",
    r"\b(?:should|going to|thinking|considering|trying|need|almost|tomorrow|today|tonight|next)\b",
    r"'ll\b|\b(?:19|20)\d\d\b|^(?:i|we) (?:[a-z]+[ao]ught|ran|ate|saw|met|made|took|paid|won)\b",
    r"以前|之前|曾经?|[昨今明]天|去年|小时候|[去住做吃学]过|想|打算|考虑|准备|要",
)
TIMES = {
    "morning": r"\bmornings?\b|早[上晨]",
    "afternoon": r"\bafternoons?\b|下午",
    "evening": r"\b(?:evening|night)s?\b(?! shift)|晚上|每晚",
    "weekend": r"\bweekends?\b|周末",
    "weekday": r"\bweekdays?\b|平日",
    "daily": r"\b(?:daily|(?:every|each|a|per) day)\b|[每一天]天(?![早晚下])",
    "weekly": r"\b(?:weekly|(?:every|each|a|per) week)\b|[每一]个?(?:周|星期|礼拜)(?!末)",
    "monthly": r"\b(?:monthly|(?:every|each|a|per) month)\b|[每一]个?月",
}
TIME = any_of(*(f"(?P<{name}>{pattern})" for name, pattern in TIMES.items()))
FILLER = any_of(
    rf"\b(?:{en.ADVERB}|always|usually|often|regularly|any ?more|a lot|every|each)\b",
    r"\b(?:been|can|fluently)\b",
    rf"(?:(?!最[^近]){zh.ADVERB}|通常|经常|常常|从来|习惯|正在|在(?=学)"
    r"|[会能](?=[说讲弹打拉开骑游抽吃喝])|[每了掉])",
)
CAPITALISED = any_of(r"\b[A-Z][A-Za-z]+")
COPULA = any_of(r"\b(?:am|is|are|being|be)\b|是")


@dataclass(frozen=True)
class Gist:
    # Folded, as its owner would say it.
    said: str
    owner: str
    # It opens with "I" or "we", or else with "my" or "our".
    is_action: bool
    is_possession: bool
    verbs: frozenset[str]
    # The verb, when it is not one whose meaning is known. It stays among the phrases.
    other_verb: str
    phrases: tuple[Phrase, ...]
    figures: tuple[Figure, ...]
    times: frozenset[str]
    is_denied: bool
    is_present: bool
    # The words written with a capital.
    names: frozenset[str] = frozenset()

    @cached_property
    def topics(self) -> dict[str, str]:
        """The words that carry its meaning, in order and by their stems."""
        return {stem(word): word for phrase in self.phrases for word in phrase}

    @property
    def labels(self) -> list[str]:
        return [figure.value for figure in self.figures if figure.kind == "label"]

    def besides(self, other: "Gist") -> str:
        """The words that the other lacks."""
        rest = [word for root, word in self.topics.items() if root not in other.topics]
        return ("" if HAN_CHARACTER.search(self.said) else " ").join(rest)


@lru_cache(maxsize=4096)
def gist_of(text: str) -> Gist:
    text = bare_sentence(text)
    names = frozenset(map(fold, CAPITALISED.findall(text, 1)))
    return replace(gist_of_said(*owned(text)), names=names)


def gists_of(text: str) -> list[Gist]:
    """A sentence such as "my girlfriend is Mia" is about the user as much as about her."""
    gist = gist_of(text)
    if gist.owner and is_unambiguous(gist.owner) and not gist.verbs and not gist.other_verb:
        return [gist, gist_of_said("", fold(bare_sentence(text)))]
    return [gist]


def bare_sentence(text: str) -> str:
    return without_lead_in(text.strip()).rstrip(".!。")


def gist_of_said(owner: str, said: str) -> Gist:
    possessive = POSSESSIVE.match(said)
    subject = None if possessive else SUBJECT.match(said)
    predicate = f"{said[subject.end() :]} {subject['opening'] or ''}".strip() if subject else said
    timeless = FIGURE.sub(" , ", NEWS.sub(" ", predicate))
    bare = FILLER.sub(" ", DENIAL.sub(" ", TIME.sub(" ", timeless))).lstrip(" ,")
    copula = COPULA.match(bare)
    verbs, rest = split_verbs(bare[copula.end() :] if copula else bare)
    phrases = tuple(phrases_in(rest))
    has_other_verb = subject and phrases and not (verbs or copula or subject["be"])
    past_tense = has_other_verb and phrases[0][0].endswith("ed")
    return Gist(
        said=said,
        owner=owner,
        is_action=bool(subject),
        is_possession=bool(possessive),
        verbs=verbs,
        other_verb=stem(phrases[0][0]) if has_other_verb else "",
        phrases=phrases,
        figures=figures_in(predicate),
        times=frozenset(str(time.lastgroup) for time in TIME.finditer(FIGURE.sub(",", predicate))),
        is_denied=len(DENIAL.findall(predicate)) % 2 == 1,
        is_present=not (past_tense or NOT_THE_PRESENT.search(said)),
    )
