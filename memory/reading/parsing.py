"""Breaks the text of a memory into the claims that it makes."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from inference.text import fold
from memory.reading import chinese_words as zh
from memory.reading import english, framing, standing
from memory.reading import english_words as en
from memory.reading.attributes import ATTRIBUTES, MY_ATTRIBUTE, TRANSLATIONS, Attribute
from memory.reading.patterns import any_of, words
from memory.reading.splitting import clauses_in
from memory.reading.subjects import SHARED, SHARED_ZH, DROPPED_ZH, in_first_person
from memory.reading.wording import NOT, Words, words_of

# Anything longer is a note, to be compared as a whole.
LONGEST_PARSED = 240
SUBJECT = any_of(r"(?:i|we|(?:the )?user)\b(?!'s)|(?:我|用户|使用者)" rf"(?!们?[的家]?{zh.OTHER_PERSON})")
STANDS_ALONE = any_of(r"(?:my|our|the) .+ (?:is|are|has|\w+s) |我|.{2,12}[是在]")
IS_PERSONAL = any_of(rf"(?:now )?(?:i|im|we|my|our)\b|{zh.ADVERB}*我")
LIST_SEPARATOR = any_of(r",? (?:and|or) |, |、|(?<=.)(?:和|跟|以及)(?=.)")
IS_PHRASE = any_of(r"\b(?:to|with|when|in|on|at|for|but|than|not)\b|一起|的|时")
ADDITION = any_of(r"\b(?:also|too|as well|part[ -]time|on the side)\b|也|还|兼")
AT_EMPLOYER = any_of(rf"(?P<job>(?:i'?m|i am|i work as) an? .*{en.OCCUPATION}) (?:at|for) (?P<at>.+)")

COLOUR = words("red orange yellow green blue purple pink brown black white gr[ae]y silver")
# Values of one kind exclude each other: a meeting on Friday is not on Monday.
KINDS = {
    "day": rf"\b{en.WEEKDAY}\b|(?:周|星期|礼拜)[一二三四五六日天]",
    "date": rf"\b(?:\d\d?(?:st|nd|rd|th)? (?:of )?)?{en.MONTH}(?: \d\d?(?:st|nd|rd|th)?)?\b"
    rf"|{zh.NUMBER}月(?:{zh.NUMBER}[日号])?",
    "time": rf"\b\d\d?(?::\d\d ?(?:[ap]m)?| ?[ap]m)\b|\bnoon\b|(?:[上下]午|[早晚]上)?{zh.NUMBER}点半?",
    "colour": rf"\b{COLOUR}\b|[红橙黄绿蓝紫粉棕黑白灰银]色",
    "number": r"\d+(?:[.,]\d+)*",
}
KIND = any_of(*(f"(?P<{name}>{pattern})" for name, pattern in KINDS.items()))
DEFINITE = any_of(
    rf"(?P<thing>(?:the|my|our) (?!(?:\w+ )?(?:friend|colleague|{en.RELATIVE}|{en.PET})s? is)"
    r".+?) (?:(?:is|are)(?: now)?(?: on| at| in)?|(?:has |was )?(?:been )?moved to) (?P<value>.+)",
    rf"(?P<thing_zh>(?!我们?{zh.ADVERB}*[是在]|.*{zh.OTHER_PERSON}|.*每).{{2,12}}?)"
    r"(?:是在?|在|改[到在成为]|定在)(?P<value_zh>.+)",
)


@dataclass(frozen=True)
class Claim:
    """`attribute` is empty when all that is known of a claim is its words."""

    text: str
    attribute: str
    value: Words
    particulars: str
    is_single: bool = False
    is_denied: bool = False
    # It is said to hold besides what was known: "I'm also a writer".
    is_addition: bool = False


def claims_in(text: str) -> list[Claim]:
    text = text.strip()
    if len(text) <= LONGEST_PARSED and not framing.SUPPOSED.search(fold(text)):
        claims = [claim for part in parts_of(text) for claim in read(part)]
        if any(claim.attribute for claim in claims):
            return claims
    return [unparsed(text)]


def unparsed(text: str) -> Claim:
    return Claim(text, "", words_of(in_first_person(fold(text))), text)


def parts_of(text: str) -> list[str]:
    """Each clause as a sentence of its own, or the whole text if some clause cannot stand alone."""
    clauses = clauses_in(text)
    parts, subject = [], ""
    for clause in clauses:
        addition = "also " if "also" in clause.lead else ""
        if own := SUBJECT.match(clause.folded):
            subject = clause.text[: own.end()]
            parts.append(addition + clause.text)
        elif subject and any(form.match(clause.folded) for form in (SHARED, SHARED_ZH, DROPPED_ZH)):
            parts.append(subject + ("" if clause.is_chinese else " ") + clause.text)
        elif len(clauses) == 1 or STANDS_ALONE.match(clause.folded) or standing.is_standing(clause.text):
            subject = ""
            parts.append(clause.text)
        else:
            return [text.rstrip(".。")]
    return parts


def read(text: str) -> list[Claim]:
    folded = in_first_person(fold(text))
    return list(style_claims(text, folded)) or list(personal_claims(text, folded)) or [
        measured_claim(text, folded) or unparsed(text)
    ]


def original(text: str, folded: str, span: tuple[int, int]) -> str:
    """Only the opening of `folded` was reworded, so positions are counted from the end."""
    shift = len(text) - len(folded)
    return text[max(span[0] + shift, 0) : span[1] + shift]


def translated(folded: str) -> Words:
    folded = folded.replace("favorite", "favourite").replace("color", "colour")
    return words_of(TRANSLATIONS.get(folded, folded))


def style_claims(text: str, folded: str) -> Iterator[Claim]:
    if setting := standing.setting_in(folded):
        aspect, value, is_denied = setting
        yield Claim(text, f"style:{aspect}", words_of(value), text, True, is_denied)


def personal_claims(text: str, folded: str) -> Iterator[Claim]:
    if both := AT_EMPLOYER.fullmatch(folded):
        yield from read(text[: len(text) - len(folded) + both.end("job")])
        yield from read(f"I work at {original(text, folded, both.span('at'))}")
        return
    if not IS_PERSONAL.match(folded):
        return
    for attribute in ATTRIBUTES:
        for form in attribute.forms:
            if found := form.fullmatch(folded):
                yield from valued_claims(text, found, attribute)
                return
    for form in MY_ATTRIBUTE:
        if found := form.fullmatch(folded):
            name = "my:" + " ".join(translated(found["owned"]))
            yield from valued_claims(text, found, Attribute(name, True, ()))
            return
    if english.INTRODUCES_NAME.fullmatch(text) and not english.FACT.match(folded):
        name = text.split(" ", 2 if folded.startswith("i am") else 1)[-1]
        yield Claim(text, "name", words_of(fold(name)), name, is_single=True)


def valued_claims(text: str, found: re.Match[str], attribute: Attribute) -> Iterator[Claim]:
    folded = found.string
    frame = f"{folded[: found.start('value')]} {folded[found.end('value') :]}"
    is_denied = (NOT in words_of(frame.replace("t stand", ""))) != attribute.is_denial
    shift = len(text) - len(folded)
    before, after = text[: found.start("value") + shift], text[found.end("value") + shift :]
    value = original(text, folded, found.span("value"))
    is_list = not attribute.is_single and not IS_PHRASE.search(found["value"])
    for item in LIST_SEPARATOR.split(value) if is_list else [value]:
        yield Claim(
            text=before + item + after,
            attribute=attribute.name,
            value=translated(fold(item)),
            particulars=item,
            is_single=attribute.is_single,
            is_denied=is_denied,
            is_addition=bool(ADDITION.search(frame)),
        )


def measured_claim(text: str, folded: str) -> Claim | None:
    """A definite thing with a day, a time, a colour or a number: "the meeting is on Friday"."""
    found = DEFINITE.fullmatch(folded)
    if found is None:
        return None
    suffix = "" if found["thing"] else "_zh"
    value = found[f"value{suffix}"]
    shape = KIND.sub(lambda kind: f" <{kind.lastgroup}> ", value)
    if shape == value or NOT in words_of(folded):
        return None
    attribute = " ".join(words_of(f"{found[f'thing{suffix}']} = {shape}"))
    particulars = original(text, folded, found.span(f"value{suffix}"))
    return Claim(text, attribute, words_of(value), particulars, is_single=True)
