"""Decides whether a new memory repeats an old one, replaces it, or stands beside it.

Merging or replacing wrongly loses something that the user said, so doubt keeps both.
"""

from dataclasses import dataclass, field
from enum import Enum
from hashlib import blake2b

from inference.text import fold
from memory.reading import chinese_words as zh
from memory.reading import english_words as en
from memory.reading.parsing import LONGEST_PARSED, Claim, claims_in, unparsed
from memory.reading.patterns import any_of
from memory.reading.standing import is_standing
from memory.reading.wording import affirmed, contains, negates

__all__ = ["Comparison", "Relation", "compare", "is_standing", "particulars_of", "subjects_of"]

LONGEST_KEY = 64
COMPATIBLE = any_of(rf"^(?:(?:the )?{en.COUNTRY}|{zh.COUNTRY})$|student$|(?:学|研究)生$")
CHANGE = any_of(r"\b(?:moved|relocated|became|now)\b|搬|现在|转行")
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


def subjects_of(text: str) -> list[str]:
    """Keys to index a memory by. Two memories that share none are separate."""
    return list(dict.fromkeys(map(key_of, [*claims_in(text), unparsed(text)])))


def key_of(claim: Claim) -> str:
    value = " ".join(affirmed(claim.value))
    key = claim.attribute if claim.is_single else f"{claim.attribute or 'text'}:{value}"
    if len(key) <= LONGEST_KEY and key.isprintable():
        return key
    return blake2b(key.encode(errors="replace"), digest_size=16).hexdigest()


def particulars_of(text: str) -> str:
    """The part of a memory that carries its value, or all of it when that is not known."""
    claims = claims_in(text)
    if len(claims) == 1 and claims[0].attribute:
        return claims[0].particulars
    named = NAMED.search(text) if len(claims) == 1 and len(text) < LONGEST_PARSED else None
    return (named[1] or named[2]) if named else text


def compare(new: str, old: str) -> Comparison:
    whole_new, whole_old = unparsed(new), unparsed(old)
    if repeats(whole_new, whole_old):
        return Comparison(Relation.SAME)
    new_claims, old_claims = claims_in(new), claims_in(old)
    unrepeated = [was for was in old_claims if not any(repeats(was, now) for now in new_claims)]
    surviving = [was for was in unrepeated if not any(replaces(now, was) for now in new_claims)]
    if len(surviving) < len(unrepeated):
        return Comparison(Relation.SUPERSEDES, [claim.text for claim in surviving])
    if replaces(whole_new, whole_old):
        return Comparison(Relation.SUPERSEDES)
    adds_nothing = all(any(repeats(now, was) for was in old_claims) for now in new_claims)
    return Comparison(Relation.SAME if adds_nothing else Relation.SEPARATE)


def repeats(new: Claim, old: Claim) -> bool:
    agrees = (new.attribute, new.value, new.is_denied) == (old.attribute, old.value, old.is_denied)
    return agrees and new.detail in ((), old.detail)


def replaces(new: Claim, old: Claim) -> bool:
    if new.attribute != old.attribute:
        return False
    if not new.attribute:
        return negates(new.value, old.value)
    if new.value == old.value:
        return new.is_denied != old.is_denied
    if not new.is_single or new.is_denied or old.is_denied or new.is_addition:
        return False
    return not may_both_hold(new, old)


def may_both_hold(new: Claim, old: Claim) -> bool:
    """A nurse may be a school nurse or a student, and whoever lives in Lima lives in Peru."""
    if new.attribute not in ("home", "origin", "job", "employer"):
        return False
    if contains(new.value, old.value) or old.value[: len(new.value)] == new.value:
        return True
    if CHANGE.search(fold(new.text)):
        return False
    kinds = {bool(COMPATIBLE.search(fold(claim.particulars))) for claim in (new, old)}
    return len(kinds) > 1 or contains(old.value, new.value)
