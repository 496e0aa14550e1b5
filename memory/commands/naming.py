"""Reads whose what a phrase names, as in "my dog's name" or "where I work"."""

import re
from typing import NamedTuple

from inference.text import fold
from memory.reading import chinese_words as zh
from memory.reading import english_words as en
from memory.reading.equivalents import usual_form
from memory.reading.owners import ACQUAINTANCE, SIBLING_RANK
from memory.reading.parsing import Claim
from memory.reading.patterns import any_of
from memory.reading.subjects import in_first_person
from memory.reading.wording import words_of

SOMEBODY = (
    rf"(?:\b(?:(?:best|older|younger|little|big|ex)[ -])?"
    rf"(?:{en.RELATIVE}|{en.PET}|{ACQUAINTANCE}|boss|manager)\b|{zh.OTHER_PERSON}|{zh.PET})"
)
MENTION = any_of(SOMEBODY)
POSSESSION = any_of(
    rf"(?:my |our |我[的家]?)(?:(?P<owner>{SOMEBODY})(?:'s |的|$|(?=[^ -~])))?(?P<noun>.*)"
)
WHERE = any_of(
    r"(?:where|how old|what|when) (?:i|we|(?P<owner>my .+?))(?P<verb>(?: \w+|'m)( \w+)?)"
)
COPULA = any_of(r"(?P<naming> is (?:called|named) |(?<!名字)叫)| (?:is|are) |[是叫]")
# What follows somebody who is the subject: "my dog barks", but not "my dog walker".
INTRODUCES = any_of(
    rf"(?:my|our) {SOMEBODY}(?:'s|,| \w+s\b| (?:can|\w+n't)\b| \w+ (?:is|has)\b(?<!er is))",
    rf"(?:i|we) have an? {SOMEBODY}(?:$| called| named)",
    rf"我(?:[的家]?|养了?一?只|有一?[只个]){SOMEBODY}",
)
# The claims that each phrase can mean. Of these, the first that is known is the one.
ATTRIBUTES = {
    any_of(r"(?:home )?address|[地住]址"): ("address", "home"),
    any_of(r"where live|home|city|location|住在?(?:哪[里儿]?|的地方)|居住地"): ("home", "address"),
    any_of(r"where work|employer|workplace|company|在哪[里儿]?(?:工作|上班)|公司"): ("employer",),
    any_of(r"job(?: title)?|occupation|profession|what|工作|职业"): ("job", "employer"),
    any_of(r"allerg(?:y|ie)|what is allergic|过敏[史原源]?|对什么过敏"): ("allergy",),
    any_of(r"age|how old is|年[龄纪]|几岁"): ("age",),
    any_of(r"hometown|where (?:is|come) from|老家|家乡"): ("origin",),
    any_of(r"name|名字|姓名|叫什么(?:名字)?"): ("name",),
    any_of(r"birthday|date of birth|when was born"): ("birthday",),
    any_of(r"(?:phone |cell )?number"): ("phone number",),
    any_of(r"体重"): ("weight",),
    any_of(r"饮食习惯"): ("diet",),
}
# The embedder does not know these for translations.
ALLERGENS = {
    "花生": "peanut", "坚果": "nut", "芒果": "mango", "虾": "shrimp", "贝类": "shellfish",
    "麸质": "gluten", "芝麻": "sesame", "大豆": "soy", "青霉素": "penicillin",
}  # fmt: skip


class Name(NamedTuple):
    # Empty for the user.
    owner: str
    # Empty for all there is to the owner.
    noun: str

    @property
    def attributes(self) -> tuple[str, ...]:
        known = (names for phrase, names in ATTRIBUTES.items() if phrase.fullmatch(self.noun))
        return (*next(known, ()), " ".join(usual_form(self.noun)), self.noun)


def name_in(phrase: str) -> Name | None:
    folded = re.sub(r"^(?:what|when|who) (my .+) (?:is|are)$", r"\1", fold(phrase))
    if found := WHERE.fullmatch(folded):
        asked = folded[: found.start("verb")].removesuffix(found["owner"] or folded.split()[1])
        question = asked.removesuffix("i") + found["verb"]
        return Name(person((found["owner"] or "")[3:]), " ".join(words_of(question)))
    if found := POSSESSION.fullmatch(folded):
        return Name(person(found["owner"] or ""), plain(found["noun"]))
    return None


def names_of(claim: Claim) -> set[Name]:
    """What the claim gives the value of: as it is parsed, and as it is worded."""
    names = {Name(claim.owner, claim.attribute.removeprefix("my:"))} if claim.attribute else set()
    folded = in_first_person(fold(claim.text))
    copula = COPULA.search(folded)
    if copula and (name := name_in(folded[: copula.start()])):
        if name.noun == "名字" or (copula["naming"] and not name.noun):
            return names | {Name(name.owner, "name")}
        names.add(name)
        # Without a figure, "my phone is a Pixel" would pass for a phone number.
        if claim.attribute:
            names.add(Name(name.owner, " ".join(usual_form(name.noun))))
    return names


def translates(one: Claim, other: Claim) -> bool:
    if {one.attribute, other.attribute} != {"allergy"}:
        return False
    values = {plain(fold(claim.particulars)) for claim in (one, other)}
    is_alike = (one.owner, one.is_denied) == (other.owner, other.is_denied)
    return is_alike and any(values == set(pair) for pair in ALLERGENS.items())


def plain(folded: str) -> str:
    return ("" if not folded.isascii() else " ").join(words_of(folded))


def person(folded: str) -> str:
    return " ".join([SIBLING_RANK.get(folded[:1], ""), *usual_form(folded)]).strip()


def people_in(text: str) -> set[str]:
    return {person(found[0]) for found in MENTION.finditer(fold(text))}


def is_only_about(claim: Claim, owner: str) -> bool:
    opens = INTRODUCES.match(in_first_person(fold(claim.text)))
    return bool(opens) and people_in(claim.text) == {owner}
