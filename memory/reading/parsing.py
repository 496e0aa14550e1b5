"""Breaks the text of a memory into the claims that it makes."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from inference.text import fold
from memory.reading import chinese_words as zh
from memory.reading import english_words as en
from memory.reading import framing
from memory.reading.attributes import ATTRIBUTES, Attribute
from memory.reading.cues import ADDITION, without_lead_in
from memory.reading.equivalents import usual_form
from memory.reading.measures import measure_in
from memory.reading.owners import owned
from memory.reading.parts import parts_of
from memory.reading.patterns import any_of, words
from memory.reading.standing import setting_in
from memory.reading.subjects import in_first_person
from memory.reading.wording import NOT, Words, words_of

# Anything longer is a note, to be compared as a whole.
LONGEST_PARSED = 240
IS_PERSONAL = any_of(rf"(?:now )?(?:i|im|we)\b|.*\b(?:my|our)\b|{zh.ADVERBS}我")
LIST_SEPARATOR = any_of(r",? (?:and|or) |, |、|(?<=.)(?:和|跟|以及)(?=.)")
IS_PHRASE = any_of(r"\b(?:to|with|when|in|on|at|for|but|than|not|is|are|me)\b|一起|的|时")
JOINT = any_of(r"[,.](?!\w)|[;!?。、\n]|,(?!\d)|\b(?:and|or|but|because)\b|[和但]|而且|因为")
DEGREE = any_of(r"\b(?:severely|mildly|slightly|highly|deathly|a bit)\b|严重|有一?点")
# Only its capital letter marks a name, so these are for text that has not been folded.
NAME = r"(?P<name>[A-Z][a-z]+(?: [A-Z][a-z]+)?)"
NOT_A_NAME = words(
    """Sorry Not So Very Just Back Here Done Good Fine Ok Okay Ready Sure Tired Bored Sad Happy
    Lost Stuck Confused Hungry Busy New Home Late Sick Batman God Going Trying Looking"""
)
NOT_NAMING = rf"{NOT_A_NAME}|(?i:(?:half[ -])?(?:{en.NATIONALITY}|{en.TRAIT}))"
INTRODUCES_NAME = any_of(rf"[Ii](?:['’]?m| am) (?!(?:{NOT_NAMING})\b){NAME}(?:$|,| and | from )")
NAMES_SUPERIOR = any_of(rf"[Mm]y (?:new )?(?P<who>boss|manager|landlord) is (?:now )?{NAME}")


@dataclass(frozen=True)
class Claim:
    text: str
    # Empty when all that is known of the claim is its words.
    attribute: str
    value: Words
    # The value as it was written.
    particulars: str
    is_single: bool = False
    is_denied: bool = False
    # It is said to hold besides what was known: "I'm also a writer".
    is_addition: bool = False
    # What it says besides its value: "for work" in "I moved to Oslo for work".
    detail: Words = ()
    # Whom it is about, if not the user.
    owner: str = ""


@lru_cache(maxsize=1024)
def claims_in(text: str) -> tuple[Claim, ...]:
    text = text.strip()
    if is_asserted(text):
        claims = [claim for part in parts_of(without_lead_in(text)) for claim in read(part)]
        if any(claim.attribute for claim in claims):
            return tuple(claims)
    return (unparsed(text),)


def is_asserted(text: str) -> bool:
    return len(text) <= LONGEST_PARSED and not framing.SUPPOSED.search(fold(text))


def is_simple(text: str) -> bool:
    """Whether it says one thing, so that nothing else is lost when that is merged or replaced."""
    return is_asserted(text) and not JOINT.search(fold(without_lead_in(text)).rstrip(".!。 "))


def unparsed(text: str) -> Claim:
    return Claim(text, "", words_of(in_first_person(fold(text).strip())), text)


def read(text: str) -> list[Claim]:
    folded = in_first_person(fold(text))
    # Only the opening was reworded, so the rest lines up with the text when counted from the end.
    shift = len(text) - len(folded)
    if setting := setting_in(folded):
        attribute, value = f"style:{setting.aspect}", usual_form(setting.value)
        start = folded.rfind(setting.value) + shift
        name = text[start : start + len(setting.value)] if setting.aspect == "address" else text
        return [Claim(text, attribute, value, name, is_single=True, is_denied=setting.is_denied)]
    if claims := personal_claims(text, folded):
        return claims
    owner, said = owned(text)
    if owner and (claims := personal_claims(text, said)):
        return [replace(claim, owner=owner) for claim in claims]
    if measure := measure_in(folded):
        attribute, start = measure
        value = words_of(folded[start:])
        return [Claim(text, attribute, value, text[start + shift :], is_single=True)]
    return [unparsed(text)]


def personal_claims(text: str, folded: str) -> list[Claim]:
    if not IS_PERSONAL.match(folded):
        return []
    for attribute in ATTRIBUTES:
        for form in attribute.forms:
            if found := form.fullmatch(folded):
                return list(valued_claims(text, found, attribute))
    if named := NAMES_SUPERIOR.fullmatch(text):
        attribute_name = f"my:{named['who'].lower()}"
    elif named := INTRODUCES_NAME.fullmatch(text):
        attribute_name = "name"
    else:
        return []
    name = named["name"]
    return [Claim(text, attribute_name, words_of(fold(name)), name, is_single=True)]


def valued_claims(text: str, found: re.Match[str], attribute: Attribute) -> Iterator[Claim]:
    """One claim for each item of "I like tea, jazz and golf"."""
    folded, groups = found.string, found.groupdict("")
    start, end = found.span("value")
    detail_start = found.start("detail") if groups["detail"] else len(folded)
    frame = f"{folded[:start]} {folded[end:detail_start]}"
    is_negated = NOT in words_of(frame.replace("t stand", ""))
    shift = len(text) - len(folded)
    before, value, after = (
        text[: start + shift],
        text[start + shift : end + shift],
        text[end + shift :],
    )
    is_list = not attribute.is_single and not IS_PHRASE.search(found["value"])
    for item in LIST_SEPARATOR.split(value) if is_list else [value]:
        yield Claim(
            text=before + item + after,
            attribute=attribute.name + " ".join(usual_form(groups.get("owned", ""))),
            value=usual_form(fold(item)),
            particulars=item,
            is_single=attribute.is_single,
            is_denied=is_negated != attribute.is_denial,
            is_addition=bool(ADDITION.search(frame)),
            detail=words_of(" ".join([*DEGREE.findall(frame), groups["detail"]])),
        )
