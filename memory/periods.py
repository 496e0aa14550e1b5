"""Finds the stretch of time that a question names: "last week", 「上個月」, "on 8 May 2023"."""

import re
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime

from dateutil.relativedelta import MO, relativedelta, weekday

Period = tuple[datetime, datetime]

MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split()  # noqa: SIM905
MONTH = (
    r"(?P<month>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b\.?"
)
DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th)?\b"
YEAR = r"(?P<year>(?:19|20)\d\d)"
HAN_DIGITS = "一二三四五六七八九十"
HAN_NUMBER = rf"(?:\d{{1,2}}|[{HAN_DIGITS}两]{{1,3}})"
COUNTS = {"a": 1, "an": 1, "couple of": 2, "few": 3, "几": 3, "两": 2} | {
    word: number
    for words in ("one two three four five six seven eight nine ten".split(), HAN_DIGITS)  # noqa: SIM905
    for number, word in enumerate(words, 1)
}
COUNT = rf"(?P<count>\d{{1,3}}|{'|'.join(COUNTS)})"
UNITS = {"天": "day", "周": "week", "星期": "week", "礼拜": "week", "月": "month", "年": "year"}
UNIT = r"(?P<unit>day|week|month|year|天|周|星期|礼拜|月|年)s?"
WEEKDAYS = ["mon", "tues", "wednes", "thurs", "fri", "satur", "sun"]
# Each as a unit, and how many of them ago.
NAMED = {
    "day before yesterday|前天": ("day", 2),
    "yesterday|last night|昨[天晚日]": ("day", 1),
    "today|this (?:morning|afternoon|evening)|今[天早日]": ("day", 0),
    "上上个?(?:周|星期|礼拜)": ("week", 2),
    "上上个?月": ("month", 2),
    "(?:last|previous) week(?:end)?|上一?个?(?:周|星期|礼拜)": ("week", 1),
    "this week|[这本]一?个?(?:周|星期|礼拜)": ("week", 0),
    "(?:last|previous) month|上一?个?月": ("month", 1),
    "this month|[这本]个?月": ("month", 0),
    "前年": ("year", 2),
    "(?:last|previous) year|去年": ("year", 1),
    "this year|今年": ("year", 0),
}
STARTS = {
    "day": relativedelta(),
    "week": relativedelta(weekday=MO(-1)),
    "month": relativedelta(day=1),
    "year": relativedelta(month=1, day=1),
}
# A date with no year may be in any of so many.
YEARS_BACK = 10

TIME_WORDS = re.compile(
    r"\b(?:yesterday|today|tonight|tomorrow|ago|last|next|recently|since|week(?:end)?s?|months?"
    rf"|years?|(?:{'|'.join(WEEKDAYS)})day)\b|[昨今明前后去][天晚年]|[周月年]|星期|礼拜|最近"
)


def periods_in(folded: str, now: datetime) -> list[Period]:
    today = now.replace(hour=0, minute=0, second=0, microsecond=0)
    for pattern, read in READERS:
        if match := pattern.search(folded):
            return read({name: part for name, part in match.groupdict().items() if part}, today)
    for phrases, (unit, count) in NAMED.items():
        if re.search(phrases, folded):
            return [whole(unit, today - length(unit, count))]
    return []


def number(word: str) -> int:
    if word.isdigit():
        return int(word)
    tens, ten, ones = word.rpartition("十")
    return (10 * COUNTS.get(tens, 1) if ten else 0) + COUNTS.get(ones, 0)


def length(unit: str, count: int = 1) -> relativedelta:
    return relativedelta(**{f"{unit}s": count})  # type: ignore[arg-type]


def whole(unit: str, day: datetime) -> Period:
    start = day + STARTS[unit]
    return start, start + length(unit)


def read_date(parts: dict[str, str], today: datetime) -> list[Period]:
    unit = next(unit for unit in ("day", "month", "year") if unit in parts)
    name = parts.get("month", "1")
    month = MONTHS.index(name[:3]) + 1 if name[:3] in MONTHS else number(name)
    year = {"今": today.year, "去": today.year - 1}.get(parts.get("year", ""), parts.get("year"))
    periods = []
    for each in [int(year)] if year else range(today.year - YEARS_BACK, today.year + 1):
        with suppress(ValueError):
            periods.append(whole(unit, today.replace(each, month, number(parts.get("day", "1")))))
    return periods


def read_ago(parts: dict[str, str], today: datetime) -> list[Period]:
    unit = UNITS.get(parts["unit"], parts["unit"])
    return [whole(unit, today - length(unit, number(parts["count"])))]


def read_latest(parts: dict[str, str], today: datetime) -> list[Period]:
    unit = UNITS.get(parts["unit"], parts["unit"])
    return [(today - length(unit, number(parts.get("count", "1"))), today + length("day"))]


def read_weekday(parts: dict[str, str], today: datetime) -> list[Period]:
    if name := parts.get("name"):
        day = today - length("day") + relativedelta(weekday=weekday(WEEKDAYS.index(name), -1))
    else:
        monday = today + STARTS["week"] - length("week")
        day = monday + length("day", (number(parts["number"]) or 7) - 1)
    return [whole("day", day)]


Reader = Callable[[dict[str, str], datetime], list[Period]]
# The more exact come first.
READERS: list[tuple[re.Pattern[str], Reader]] = [
    (re.compile(pattern), read)
    for pattern, read in [
        (rf"{YEAR}[-/](?P<month>\d\d?)[-/](?P<day>\d\d?)", read_date),
        (rf"\b{DAY} (?:of )?{MONTH}(?:,? ?{YEAR})?", read_date),
        (rf"\b{MONTH} {DAY}(?:,? ?{YEAR})?", read_date),
        (rf"\b{MONTH},? (?:of )?{YEAR}", read_date),
        (rf"\b(?:in|of|during|last|since) {MONTH}", read_date),
        (
            rf"(?:(?P<year>(?:19|20)\d\d|[今去]) ?年 ?)?(?P<month>{HAN_NUMBER}) ?月"
            rf"(?: ?(?P<day>{HAN_NUMBER}) ?[日号])?",
            read_date,
        ),
        (
            rf"(?:\b(?:in|of|during|spring|summer|autumn|fall|winter) "
            rf"|(?=\d{{4}} ?年)){YEAR}(?!\d)",
            read_date,
        ),
        (
            rf"(?:\bpast |\bthe last |最近|过去|[这前](?=[几两]))(?:{COUNT} ?个?)?{UNIT}",
            read_latest,
        ),
        (rf"{COUNT} ?个?{UNIT}(?: ago|[以之]?前)", read_ago),
        (rf"\b(?:last|on) (?P<name>{'|'.join(WEEKDAYS)})day\b", read_weekday),
        (r"上个?(?:周|星期|礼拜)(?P<number>[一二三四五六日天])", read_weekday),
    ]
]
