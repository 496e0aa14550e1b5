"""Works out years of experience from the dates of someone's jobs."""

import re
from collections.abc import Iterable

from django.utils import timezone

from inference.text import fold

MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
YEAR = r"(?:19|20)\d\d"
MONTH = rf"(?:{'|'.join(MONTHS)})[a-z]*\.? |\d\d?/"
DATE = rf"(?:{MONTH})?{YEAR}(?:[-/.年] ?[01]?\d(?!\d)(?:月|-\d\d(?!\d))?|年)?"
PERIOD = re.compile(rf"({DATE}) ?(?:[-–—~至到]|to) ?({DATE}|present|current|now|至?今|迄今|现在)")
STATED = re.compile(
    r"(?<![\d.])(\d\d?(?:\.\d)?)\+? ?(?:years?|yrs)'? (?:of )?(?:\w+ ){0,2}experience"
    r"|(?<![\d.])(\d\d?(?:\.\d)?|[一二两三四五六七八九十]{1,2}) ?年(?:以上)?[^,。\n]{0,10}经验"
    r"|(?:年资|年限|经验|experience) ?[:\t] ?(\d\d?(?:\.\d)?)(?![\d/])"
)


def years_in(text: str, jobs: list[str]) -> list[str]:
    """What a résumé says, or else what its jobs add up to."""
    if match := STATED.search(fold(text)):
        return ["".join(match.groups(""))]
    return years_of(PERIOD.findall(fold("\n".join(jobs))))


def years_of(periods: Iterable[tuple[str, str]]) -> list[str]:
    """Jobs held at the same time count once."""
    now = month_of("")
    months = {m for start, end in periods for m in range(month_of(start), min(month_of(end), now))}
    return [f"{len(months) / 12:.1f}"] if months else []


def month_of(date: str) -> int:
    """Counted from the year 0. What has no year in it is now."""
    if not (year := re.search(YEAR, date)):
        today = timezone.now()
        return 12 * today.year + today.month
    rest = date.replace(year[0], " ", 1)
    named = [number for number, name in enumerate(MONTHS, 1) if name in rest]
    return 12 * int(year[0]) + int([*named, *re.findall(r"\d\d?", rest), 1][0])
