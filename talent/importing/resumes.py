"""Finds a person's details in the text of their résumé."""

import re
from collections import defaultdict
from collections.abc import Iterable

from django.utils.translation import gettext as _

from core.errors import InvalidInputError
from inference.text import HAN, fold
from talent.education import level_of
from talent.importing import careers
from talent.importing.cells import SEPARATOR
from talent.importing.contacts import EMAIL, JOB, PHONE, PROFILE
from talent.importing.headers import Target, target_named, words_of
from talent.importing.locations import any_language, read_location
from talent.importing.numbers import is_number
from talent.importing.protected import without_protected
from talent.importing.skills import is_skill, skills_in

MAX_LENGTH = 100_000
# Contact details are looked for in so many lines at the top.
TOP = 8
WORK = re.compile(
    r"(?:\w+ )?(?:experience|employment)(?: history)?|work history|(?:工作|职业)?经[历验]"
)
OTHER_HEADING = re.compile(
    r"projects?|certific\w+|awards?|interests|references|publications|volunteer\w*|contact"
    r"|objective"
    r"|curriculum vitae|resume|résumé|cv|personal \w+|(?:专案|项目)经[历验]|证[照书]|兴趣"
    r"|.{0,2}[简履]历表?"
    r"|(?:基本|个人)(?:资料|信息)"
)
SCHOOLING = re.compile("教育(?:背景|经历)?")
LABELLED = re.compile(r"([^:：\t]{1,30})[:：\t]\s*(.*)")
FIELD_END = re.compile(rf"[|｜]|(?<![:：\s])\s{{3,}}|\s(?=[{HAN}]{{2,6}}[:：])|\t(?=[^\t]+\t)")
PART_END = re.compile(r"[|｜•·]|\s{3,}|\s[-–—]\s")
NAME = re.compile(rf"[{HAN}]{{2,4}}(?: [A-Za-z -]+)?|[^\W\d{HAN}]+(?:[ .'’-]+[^\W\d]+){{1,4}}\.?")
TITLE_END = re.compile(r"[,，(（@\t]| at |\s(?=\d)")

Sections = defaultdict[Target | None, list[str]]


def details_in(text: str) -> dict[Target, Iterable[str]]:
    if len(text) > MAX_LENGTH:
        raise InvalidInputError(_("This is too long for a résumé."))
    text = "\n".join(text.splitlines())
    lines = [
        bare for line in without_protected(text).split("\n") if (bare := line.strip(" \t#*_•-"))
    ]
    told = sections_of(lines)
    top = [
        part.strip() for line in lines[:TOP] for part in re.split(rf"\t|{PART_END.pattern}", line)
    ]
    degrees = [line for line in told[Target.EDUCATION] or lines if is_degree(line, told)]
    details: dict[Target, Iterable[str]] = {
        Target.NAME: told[Target.NAME][:1] or list(filter(is_name, top[:4]))[:1],
        Target.EMAIL: EMAIL.findall(text)[:1],
        Target.PHONE: PHONE.findall(text)[:1],
        Target.URL: PROFILE.findall(text)[:1],
        Target.TITLE: told[Target.TITLE][:1] or titles_in([*top, *told[Target.YEARS]])[:1],
        Target.LOCATION: told[Target.LOCATION][:1] or list(filter(is_place, top))[:1],
        Target.SKILLS: [*skills_listed(told), *skills_in(text)],
        Target.YEARS: careers.years_in(text, told[Target.YEARS]),
        Target.EDUCATION: sorted(degrees, key=lambda line: -(level_of(line) or 0))[:1],
        Target.SALARY: filter(is_number, told[Target.SALARY][:1]),
        Target.LANGUAGES: any_language().findall(fold("\n".join(told[Target.LANGUAGES]))),
        Target.TEXT: [text],
    }
    if not any(details[sign] for sign in (Target.EMAIL, Target.PHONE, Target.TITLE, Target.SKILLS)):
        raise InvalidInputError(_("This is not a spreadsheet or a résumé that RoleCall can read."))
    return details


def sections_of(lines: list[str]) -> Sections:
    """The lines under each heading, and the values beside each label. Jobs come under `YEARS`."""
    told: Sections = defaultdict(list)
    section: Target | None = None
    for line in lines:
        if is_heading(line):
            section = subject_of(line)
            continue
        for part in FIELD_END.split(line):
            if (match := LABELLED.fullmatch(part.strip())) and (subject := subject_of(match[1])):
                told[subject].append(match[2])
        if section in (Target.SKILLS, Target.YEARS) or not LABELLED.fullmatch(line):
            told[section].append(line)
    return told


def subject_of(label: str) -> Target | None:
    words = words_of(label)
    if WORK.fullmatch(words):
        return Target.YEARS
    if OTHER_HEADING.fullmatch(words):
        return None
    subject = Target.EDUCATION if SCHOOLING.fullmatch(words) else target_named(label)
    return Target.LOCATION if subject in (Target.CITY, Target.COUNTRY) else subject


def is_heading(line: str) -> bool:
    words = words_of(line[:60])
    is_bare = (
        len(line.encode()) <= 30
        and len(words.split()) <= 3
        and not re.search(r"[\d,、]|[:：\t].", line)
    )
    return (
        is_bare
        and not JOB.search(words)
        and bool(subject_of(line) or OTHER_HEADING.fullmatch(words))
    )


def is_name(part: str) -> bool:
    is_other = is_heading(part) or JOB.search(fold(part)) or is_place(part)
    return len(part) <= 50 and bool(NAME.fullmatch(part)) and not is_other


def is_place(part: str) -> bool:
    return len(part) <= 60 and not JOB.search(fold(part)) and read_location(part)[1] is not None


def is_degree(line: str, told: Sections) -> bool:
    """Outside a section on education, "MS" and "MA" are more often a product and a state."""
    is_plain = told[Target.EDUCATION] or re.search(
        "bachelor|master'?s|ph\\.?d|[学硕博]士", fold(line)
    )
    return bool(is_plain) and len(line) <= 200 and level_of(line) is not None


def titles_in(lines: list[str]) -> list[str]:
    parts = (p for line in lines for part in PART_END.split(line) for p in TITLE_END.split(part))
    return [part.strip() for part in parts if len(part.encode()) <= 50 and JOB.search(fold(part))]


def skills_listed(told: Sections) -> list[str]:
    """Under "Languages", only those that are a computer's."""
    found: list[str] = []
    for line in (told[Target.SKILLS] + told[Target.LANGUAGES])[:100]:
        listed = re.sub(r"^[^:：]{1,30}[:：]|[(（].*?[)）]|[.。]$", "", line)
        items = [
            item.strip() for part in SEPARATOR.split(listed) for item in re.split("[,，\t·]", part)
        ]
        short = [item for item in items if 0 < len(item.encode()) <= 30 and len(item.split()) <= 3]
        found += short if line in told[Target.SKILLS] else filter(is_skill, short)
    return [item for item in found if not any_language().fullmatch(fold(item))][:100]
