"""The plainest ways to tell of oneself, which need little other evidence to be believed."""

from inference.text import fold
from memory.reading import chinese_words as zh
from memory.reading import english_words as en
from memory.reading.candidates import Candidate, Form
from memory.reading.orders import FROM_NOW_ON
from memory.reading.patterns import any_of, phrases, words

ADVERBS = rf"(?:{en.ADVERB} )*"
VERB = phrases(
    """live in(?! fear| hope| denial), moved to, grew up in, was born in, work (?:at|for|as), speak,
    like, love, hate, prefer, dislike, enjoy"""
)
PREDICATE = phrases(
    rf"""allergic to, from, based in, (?:\d\d(?: years old)?|{en.TRAIT})$,
    an? (?:\w+ )?{en.OCCUPATION}$"""
)
VERB_ZH = words(
    f"""住(?![一两三几院]) 定居 搬到 来自 叫 喜欢 讨厌 不吃 对(?=.+过敏$) 在(?=.+(?:工作|上班)$)
    是(?=.*{zh.OCCUPATION}$)"""
)
# What points at the conversation is a reaction, not a taste.
POINTER = words(
    "it this that these those them the your? how what whatever where option number both none"
)

PLAIN = any_of(
    rf"(?:i {ADVERBS}(?:don'?t |no longer )?{VERB}|i(?:'?m| am) {ADVERBS}{PREDICATE}"
    rf"|my (?:name|birthday) is)\b(?! {POINTER}\b)",
    rf"我{zh.ADVERBS}不?{VERB_ZH}(?![这那你他她它了第])",
)
# This needs its subject written out, since "每天熬夜对肝不好" is about anybody.
HABIT_ZH = any_of(r"我每[天周](?!都?[很好])")


def is_plain(candidate: Candidate) -> bool:
    if candidate.form is Form.ORDER:
        clauses = [*candidate.before[-1:], candidate.clause]
        return any(FROM_NOW_ON.search(clause.folded) for clause in clauses)
    # A subject that was only guessed is no evidence: "住在市区比较方便" is about anybody.
    is_guessed = candidate.form is not Form.STATED and not candidate.before
    if is_guessed and candidate.clause.is_chinese:
        return False
    return bool(PLAIN.match(fold(candidate.content)) or HABIT_ZH.match(candidate.clause.folded))
