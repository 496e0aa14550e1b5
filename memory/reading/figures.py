"""Finds days, dates, times and numbers, and gives each one spelling for both languages."""

import re
from typing import NamedTuple

from memory.reading import english_words as en
from memory.reading.patterns import any_of

MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split()  # noqa: SIM905
WEEKDAYS = "mon tue wed thu fri sat sun".split()  # noqa: SIM905
UNITS = "one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
ROOTS = {"twe": 2, "thi": 3, "fou": 4, "for": 4, "fif": 5, "six": 6, "sev": 7, "eig": 8, "nin": 9}
DIGITS_ZH = {digit: value for value, digit in enumerate("零一二三四五六七八九")} | {"两": 2}
POWERS_ZH = {"十": 10, "百": 100, "千": 1000, "万": 10_000}

DIGITS = r"\d+(?:[.,-]\d+)*"
NUMERAL_ZH = r"[一二两三四五六七八九十][一二两三四五六七八九十百千万零]{0,11}"
SPELLED = rf"\b(?!\d){en.NUMBER}\b"
SMALL = rf"(?:\d\d?|{NUMERAL_ZH})"
# Without one of these, a Chinese numeral may be part of a word, as in 一起 and 四川.
COUNTER = r"[个只台辆位名条间部杯包次岁天年块元楼]|公[斤里分]|小时|分钟"
ORDINAL = r"\d\d?(?:st|nd|rd|th)?"
# The 17 of "order 17" names one thing among many, and measures nothing.
AFTER_NOUN = (
    r"(?:(?<=[a-z]{2} )(?<!\bis )(?<!\bto )(?<!\bat )(?<!\bam )(?<!now )(?<!are )(?<!ed )"
    r"|(?<=[^ -~是到在成为有了我满]))"
)
FIGURE = any_of(
    rf"(?P<day>\b{en.WEEKDAY}s?\b|(?:周|星期|礼拜)[一二三四五六日天](?![次天]))",
    rf"(?P<date>\b{ORDINAL} (?:of )?{en.MONTH}\b|\b{en.MONTH} {ORDINAL}\b"
    rf"|(?<=in |to |is ){en.MONTH}\b|{SMALL}月(?:{SMALL}[日号])?)",
    rf"(?P<time>(?:\b\d\d?:\d\d|\b\d\d?(?= ?[ap]m\b)|(?<=\bat )(?:\d\d?\b|{SPELLED})(?= in |$))"
    r"(?: ?[ap]m\b| in the (?:morning|afternoon|evening))?"
    rf"|(?:[上中下]午|[早晚]上)?(?!一点(?![半钟])){SMALL}点(?:半|{SMALL}分?|钟)?)",
    rf"(?P<label>{AFTER_NOUN}#?\d+(?=$|,\D| (?:is|are|has|was|in|on|at|to|for|\w+ed)\b"
    rf"|(?!{COUNTER}|[千万])[^ -~]))",
    rf"(?P<number>(?<![a-z\d])-?{DIGITS}|{SPELLED}|{NUMERAL_ZH}(?={COUNTER})"
    rf"|(?=.[十百千万]|十[一二三四五六七八九]){NUMERAL_ZH})",
)
ANY_NUMBER = any_of(r"\d+", NUMERAL_ZH, SPELLED)
AFTER_NOON = any_of(r"pm|afternoon|evening|下午|晚上")


class Figure(NamedTuple):
    kind: str
    value: str


ONE = Figure("number", "1")


def figures_in(folded: str) -> tuple[Figure, ...]:
    return tuple(map(figure_of, FIGURE.finditer(folded)))


def figure_of(found: re.Match[str]) -> Figure:
    kind, written = str(found.lastgroup), found[0]
    numbers = [in_digits(number) for number in ANY_NUMBER.findall(written)]
    match kind:
        case "day" if written.isascii():
            value = str(WEEKDAYS.index(written[:3]) + 1)
        case "day":
            value = numbers[0] if numbers else "7"
        case "date":
            named = [str(place + 1) for place, month in enumerate(MONTHS) if month in written]
            value = "/".join(named + numbers)
        case "time":
            hour = int(numbers[0]) % 12 + 12 if AFTER_NOON.search(written) else int(numbers[0])
            minute = 30 if "半" in written else int([*numbers, "0"][1])
            value = f"{hour}:{minute:02}"
        case _:
            value = in_digits(written)
    return Figure(kind, value)


def in_digits(number: str) -> str:
    if not number.isascii():
        return str(value_of_chinese(number))
    if number[0].isalpha():
        return str(sum(map(value_of_english, number.split("-"))))
    return number.replace(",", "").lstrip("#")


def value_of_english(word: str) -> int:
    if word in UNITS:
        return UNITS.index(word) + 1
    root = ROOTS.get(word[:3], 0)
    return root + 10 if word.endswith("teen") else root * 10


def value_of_chinese(numeral: str) -> int:
    total = digit = 0
    # A last digit belongs to the place after the last one named: 一万五 is 15,000.
    place = 1
    for character in numeral:
        if character in DIGITS_ZH:
            digit = DIGITS_ZH[character]
            place = place if digit else 1
            continue
        power = POWERS_ZH[character]
        total = (total + digit) * power if character == "万" else total + (digit or 1) * power
        digit, place = 0, power // 10
    return total + digit * place
