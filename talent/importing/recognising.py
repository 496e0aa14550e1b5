"""Proposes what each column holds, from its header and its values together."""

import re
from collections.abc import Callable, Mapping, Sequence
from statistics import median

from inference.text import fold
from talent.education import level_of
from talent.importing import cells, headers
from talent.importing.contacts import EMAIL, JOB, PHONE, PROFILE
from talent.importing.headers import Target, target_named, words_of
from talent.importing.locations import country_named, language_named, read_location
from talent.importing.numbers import is_number, read_number, read_years
from talent.importing.skills import is_skill

Values = Sequence[str]

# Only one column can be each of these. Of several, the one whose header fits this is chosen.
PREFERRED = {
    Target.YEARS: r"\b(?:pro|professional\w*|total|work\w*)\b|总|工作"
    r"|^(?:years )?(?:of )?experience$",
    Target.SALARY: r"expect|desired|期望|希望",
    Target.EDUCATION: r"highest|level|最高",
    Target.URL: r"linked ?in",
    **dict.fromkeys([Target.ID, Target.NAME, Target.FIRST_NAME, Target.LAST_NAME], "^"),
    **dict.fromkeys(
        [Target.EMAIL, Target.PHONE, Target.LOCATION, Target.CITY, Target.COUNTRY], "^"
    ),
}
# Such a column is about somebody or something else, whatever its values look like.
ELSEWHERE = re.compile(
    r"\b(?:recruiter|referr\w+|reference|manager|owner|emergency|company|employer|school|university"
    r"|preferred|desired|previous|source|department|team|major|certific\w+|licen[cs]\w+|states?)\b|推荐|紧急|公司|学校"
    r"|院校|期望|希望|来源|部门"
)
COUNTED = re.compile(
    r"\b(?:days?|weeks?|months?|hours?|count|number|rate|percent\w*|size)\b|[天周月时数率]$"
)


def share(values: Values, test: Callable[[str], object]) -> float:
    return sum(bool(test(value)) for value in values) / len(values) if values else 0


def items_of(values: Values) -> list[str]:
    parts = (part for value in values for part in cells.SEPARATOR.split(value))
    return [item.strip() for part in parts for item in cells.COMMA.split(part)]


def propose(columns: Mapping[str, Values]) -> dict[str, Target]:
    targets = {header: by_header(header, values) for header, values in columns.items()}
    has_traits, proposed = Target.TRAIT in targets.values(), {}
    for place, (header, values) in enumerate(columns.items()):
        target = targets[header] or by_values(header, values[:200])
        if not target and place == 0 and are_serial(values):
            target = Target.ID
        if (
            not target
            and has_traits
            and are_scores(values)
            and not COUNTED.search(words_of(header))
        ):
            target = Target.TRAIT
        proposed[header] = target or Target.EXTRA
    for target, sign in PREFERRED.items():
        rivals = [header for header in columns if proposed[header] == target]
        rivals.sort(key=lambda header: (not targets[header], not re.search(sign, words_of(header))))
        proposed |= dict.fromkeys(rivals[1:], Target.EXTRA)
    return proposed


def by_header(header: str, values: Values) -> Target | None:
    """Unless the values say otherwise."""
    named, items = target_named(header), items_of(values[:200])
    is_trait = named not in (Target.YEARS, Target.SALARY) and headers.TRAIT.search(words_of(header))
    if is_trait and are_scores(values):
        return Target.TRAIT
    if not values:
        return named
    if named == Target.LANGUAGES and share(items, is_skill) > share(items, language_named):
        return Target.SKILLS
    if named in (Target.SKILLS, Target.LANGUAGES, Target.TITLE, Target.TEXT):
        is_scalar = share(values, lambda value: is_number(value) or cells.is_flag(value)) > 0.5
        return Target.EXTRA if is_scalar else named
    if named == Target.YEARS and not fits(values, are_years):
        return Target.TEXT if median(len(value.encode()) for value in values) > 40 else Target.EXTRA
    if named == Target.SALARY and not fits(values, is_number):
        return Target.EXTRA
    if named == Target.EMAIL and not fits(values, EMAIL.search):
        return Target.EXTRA
    return named


def fits(values: Values, test: Callable[[str], object]) -> bool:
    """A few bad values are bad rows. Many mean that the column is something else."""
    return share(values[:200], test) >= 1 / 3


def by_values(header: str, values: Values) -> Target | None:
    short = [value for value in values if len(value) <= 300]
    if 2 * len(short) <= len(values) or ELSEWHERE.search(words_of(header)):
        return None
    items = items_of(short)
    tests: dict[Target, Callable[[str], object]] = {
        Target.EMAIL: EMAIL.fullmatch,
        Target.URL: PROFILE.match,
        Target.PHONE: lambda value: PHONE.fullmatch(value) and sum(map(str.isdigit, value)) > 8,
        Target.COUNTRY: country_named,
        Target.LOCATION: lambda value: len(value) <= 60 and read_location(value)[1],
        Target.EDUCATION: lambda value: level_of(value) is not None,
    }
    if share(items, is_skill) >= 0.4 and max(map(len, items)) > 1:  # A lone C is a grade.
        return Target.SKILLS
    if target := next((each for each, test in tests.items() if share(short, test) >= 0.7), None):
        return target
    if share(items, lambda item: len(item) <= 30 and language_named(item)) >= 0.8:
        return Target.LANGUAGES
    is_brief = median(len(item.encode()) for item in items) <= 40
    return Target.TITLE if is_brief and share(short, lambda v: JOB.search(fold(v))) >= 0.6 else None


def are_serial(values: Values) -> bool:
    numbers = [int(value) for value in values if value.isdecimal() and len(value) < 16]
    return len(numbers) == len(values) > 2 and numbers == sorted(set(numbers))


def are_scores(values: Values) -> bool:
    """Marks out of 5 or 10 are not, since 5 would then be low."""
    numbers = [read_number(value, ".") for value in values if is_number(value)]
    within = [number for number in numbers if 0 <= number <= 100]
    return 2 * len(within) >= len(values) > 0 and max(within) > 10


def are_years(value: str) -> bool:
    try:
        return read_years(value, ".") < 100
    except ValueError:
        return False
