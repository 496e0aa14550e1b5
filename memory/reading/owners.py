"""Finds whom a sentence is about, when that is somebody in the user's life."""

from typing import NamedTuple

from inference.text import fold
from memory.reading import chinese_words as zh
from memory.reading import english_words as en
from memory.reading.equivalents import usual_form
from memory.reading.patterns import any_of, words
from memory.reading.subjects import in_first_person

ACQUAINTANCE = words("friend colleague coworker neighbou?r cousin aunt uncle grand[mp]a")
OWNER = any_of(
    rf"(?:my|our) (?P<english>(?:(?:best|older|younger|little|big|oldest|youngest) )?"
    rf"(?:{en.RELATIVE}|{en.PET}|{ACQUAINTANCE}|parents))(?= |'s (?:name|home))",
    rf"我[的家]?(?P<chinese>(?:爸妈|[大小]?{zh.RELATIVE}|{zh.PET}|父母|朋友|同事|同学)"
    r"(?:[小老阿].|[a-z]+)?)(?!的(?!名字))",
)
NAME = any_of(r" [A-Z][a-z]+(?= )")
# "Tom lives in Leeds", but not "Meeting is on Friday".
NAMED_PERSON = any_of(
    r"(?!User|We |I |My |It |He |She |They )[A-Z][a-z]+"
    r"(?= (?:now |just |has |no longer )?(?:lives|works|moved to [A-Z]|turned|likes|loves|quit))"
)
ONLY_ONE = any_of(en.ONE_OF_A_KIND, zh.ONE_OF_A_KIND)
# English has one word for each of these, and Chinese two.
SIBLING_RANK = {"姐": "older", "姊": "older", "哥": "older", "妹": "younger", "弟": "younger"}


class Owned(NamedTuple):
    # Empty for the user.
    owner: str
    # Folded, and as the owner would say it. Only its opening differs from the text.
    said: str


def owned(text: str) -> Owned:
    folded = in_first_person(fold(text))
    if person := NAMED_PERSON.match(text):
        return Owned(fold(person[0]), in_own_voice(fold(text[person.end() :])))
    found = OWNER.match(folded)
    if found is None:
        return Owned("", folded)
    owner = " ".join(usual_form(found["english"] or found["chinese"]))
    rest = folded[found.end() :]
    if found["chinese"]:
        rank = SIBLING_RANK.get(found["chinese"][0])
        return Owned(f"{rank} {owner}" if rank else owner, f"我{rest}")
    if name := NAME.match(text, len(text) - len(rest)):
        owner, rest = owner + fold(name[0]), rest[len(name[0]) :]
    return Owned(owner, in_own_voice(rest))


def in_own_voice(predicate: str) -> str:
    return in_first_person(f"user{predicate}")


def kin_of(owner: str) -> str:
    return owner.removeprefix("older ").removeprefix("younger ")


def may_be_one(owner: str, other: str) -> bool:
    """Whether both can name one person, as "sister" and "older sister" can."""
    return owner in (other, kin_of(other)) or other == kin_of(owner)


def is_unambiguous(owner: str) -> bool:
    """A second "my sister lives in…" may be about another sister. There is only one wife."""
    return not owner or bool(ONLY_ONE.fullmatch(owner))
