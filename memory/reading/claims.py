"""Decides whether a new memory repeats an old one, replaces it, or stands beside it.

Merging or replacing wrongly loses something that the user said, so doubt keeps both.
"""

from dataclasses import dataclass, field
from enum import Enum

from inference.text import fold
from memory.reading import chinese_words as zh
from memory.reading import english_words as en
from memory.reading.cues import tells_of_change
from memory.reading.endings import endings_in, ends
from memory.reading.figures import FIGURE
from memory.reading.gist import gist_of, gists_of
from memory.reading.keys import subjects_of
from memory.reading.meaning import are_synonyms, cross_languages
from memory.reading.owners import is_unambiguous, may_be_one
from memory.reading.parsing import (
    LONGEST_PARSED,
    Claim,
    claims_in,
    is_asserted,
    is_simple,
    unparsed,
)
from memory.reading.patterns import any_of
from memory.reading.revisions import revises
from memory.reading.rewording import rewords
from memory.reading.standing import is_standing
from memory.reading.wording import contains, negates

__all__ = ["Comparison", "Relation", "compare", "is_standing", "particulars_of", "subjects_of"]

COMPATIBLE = any_of(rf"^(?:(?:the )?{en.COUNTRY}|{zh.COUNTRY})$|student$|(?:学|研究)生$")
# Their values are ordinary words, which have synonyms. A name has only translations.
COMMON_NOUNS = ("job", "commute")
IS_EXACT = any_of("name$", "^style:")
NAMED = any_of(
    r"(?i:\b(?:called|named|name is) (.+?)[.!]?$)", r"(?:名字[是叫]|叫做?)(.{1,12}?)。?$"
)


class Relation(Enum):
    SAME = "same"
    SUPERSEDES = "supersedes"
    SEPARATE = "separate"


@dataclass(frozen=True)
class Comparison:
    relation: Relation
    # What the old memory said besides that which is superseded.
    surviving: list[str] = field(default_factory=list)


def particulars_of(text: str) -> str:
    """The part of a memory that carries its value, or all of it when that is not known."""
    claims = claims_in(text)
    if len(claims) == 1 and claims[0].attribute:
        return claims[0].particulars
    named = NAMED.search(text) if len(claims) == 1 and len(text) < LONGEST_PARSED else None
    return (named[1] or named[2]) if named else text


def compare(new: str, old: str) -> Comparison:
    whole_new, whole_old = unparsed(new), unparsed(old)
    if whole_new.value == whole_old.value:
        return Comparison(Relation.SAME)
    new_claims, old_claims = claims_in(new), claims_in(old)
    unrepeated = [was for was in old_claims if not any(repeats(was, now) for now in new_claims)]
    surviving = [was for was in unrepeated if not is_outdated(was, new_claims, new)]
    if len(surviving) < len(unrepeated):
        return Comparison(Relation.SUPERSEDES, [claim.text for claim in surviving])
    if negates(whole_new.value, whole_old.value):
        return Comparison(Relation.SUPERSEDES)
    adds_nothing = all(any(repeats(now, was) for was in old_claims) for now in new_claims)
    return Comparison(Relation.SAME if adds_nothing else Relation.SEPARATE)


def repeats(new: Claim, old: Claim) -> bool:
    if new.attribute == old.attribute and may_be_one(new.owner, old.owner):
        if new.is_denied != old.is_denied or new.detail not in ((), old.detail):
            return False
        if share_value(new, old):
            return True
        if new.is_single:
            return False
    are_simple = is_simple(new.text) and is_simple(old.text)
    return are_simple and rewords(gist_of(new.text), gist_of(old.text))


def share_value(new: Claim, old: Claim) -> bool:
    if new.value == old.value:
        return True
    ours, theirs = fold(new.particulars), fold(old.particulars)
    # Two names, settings or figures can be close in meaning, and still be two.
    if not new.attribute or IS_EXACT.search(new.attribute) or FIGURE.search(f"{ours} {theirs}"):
        return False
    may_differ = cross_languages(ours, theirs) or new.attribute in COMMON_NOUNS
    return may_differ and are_synonyms(ours, theirs)


def is_outdated(old: Claim, claims: tuple[Claim, ...], text: str) -> bool:
    """Whether a new memory, which makes these claims, leaves the old claim false."""
    is_news = tells_of_change(text)
    if any(replaces(new, old, is_news=is_news) for new in claims):
        return True
    if not (is_simple(old.text) and is_asserted(text)):
        return False
    if any(ends(ending, was) for ending in endings_in(text) for was in gists_of(old.text)):
        return True
    return any(
        revises(gist_of(new.text), gist_of(old.text), is_news=is_news)
        for new in claims
        if is_simple(new.text) and not (new.attribute and new.attribute == old.attribute)
    )


def replaces(new: Claim, old: Claim, *, is_news: bool) -> bool:
    if new.attribute != old.attribute or not may_be_one(new.owner, old.owner):
        return False
    if not new.attribute:
        return negates(new.value, old.value)
    if share_value(new, old) or not new.value:
        return new.is_denied != old.is_denied
    if not new.is_single or new.is_denied or old.is_denied or new.is_addition:
        return False
    return (is_news or is_unambiguous(new.owner)) and not may_both_hold(new, old, is_news=is_news)


def may_both_hold(new: Claim, old: Claim, *, is_news: bool) -> bool:
    """A nurse may be a school nurse or a student, and whoever lives in Lima lives in Peru."""
    if new.attribute not in ("home", "origin", "job", "employer"):
        return False
    if contains(new.value, old.value) or old.value[: len(new.value)] == new.value:
        return True
    if is_news:
        return False
    kinds = {bool(COMPATIBLE.search(fold(claim.particulars))) for claim in (new, old)}
    return len(kinds) > 1 or contains(old.value, new.value)
