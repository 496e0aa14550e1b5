"""Numbers as people type them. What could be two numbers is an error."""

import re
from collections.abc import Iterable
from functools import lru_cache

from django.utils.translation import gettext as _

from inference.text import fold

SCALES = {"k": 1e3, "千": 1e3, "w": 1e4, "万": 1e4, "m": 1e6, "million": 1e6, "百万": 1e6}
CURRENCY = (
    r"(?:us|nt|hk|[acs])?\$|[€£¥₹]|usd|eur|gbp|twd|ntd|cny|rmb|hkd|jpy|sgd|cad|aud|chf|新?台币"
    r"|人民币|[美欧日]?元"
)
UNIT = re.compile(
    rf"{CURRENCY}|(?:/|per |an? )(?:year|yr|annum|month|mo|年|月|100)\b|[年月]薪|years?|yrs?\.?|年"
    r"|分|%"
    r"|of experience|经验"
)
ROUGHLY = re.compile(
    r"^(?:about|around|approx\.?|over|more than|at least|[~>≥]=?|大?约|超过)"
    r"|(?:\+|以上|左右|多|or more)$"
)
BELOW = re.compile(r"^(?:less than|under|<|不到|未满|少于|不满)|以[下内]$")
NUMBER = re.compile(rf"([-+]?[\d.,' ]*\d(?:e[-+]?\d\d?)?) ?({'|'.join(SCALES)})?")
NUMERALS = re.compile("[\\d零〇一二两三四五六七八九十百千万点]+")
RANGE = re.compile(r"(.*?\d\D*?) ?(?:[-–—~至到]|to) ?(\d.*)")
MONTHS = re.compile(
    r"(?:(.+?) ?(?:years?|yrs?|年)[ ,]*(?:and )?)?(?:(\w+?) ?(?:months?|个月)|(半)年?)"
)
NO_EXPERIENCE = re.compile(r"no experience|无(?:工作)?经验|应届(?:毕业)?生?|新鲜人")
# One mark before three digits may part thousands or decimals.
TWO_WAYS = re.compile(r"[-+]?[1-9]\d{0,2}([.,])\d{3}")
GROUPED = re.compile(r"[-+]?\d{1,3}(?:([.,' ])\d{2,3})*([.,' ])\d{3}(?:(?!\2)[.,]\d+)?")
DECIMAL_COMMA = re.compile(r"\d,\d\d?(?![\d,])|\d\.\d{3}[.,]\d")
DECIMAL_POINT = re.compile(r"\d\.(?:\d\d?|\d{4,})(?![\d.])|\d,\d{3}[.,]\d")


def decimal_mark_in(values: Iterable[str]) -> str:
    """The one that a column uses, if its values show it."""
    text = "\n".join(values)
    comma, point = DECIMAL_COMMA.search(text), DECIMAL_POINT.search(text)
    return "" if bool(comma) == bool(point) else "," if comma else "."


def read_number(text: str, decimal_mark: str = "") -> float:
    bare = " ".join(UNIT.sub(" ", fold(text).replace("−", "-")).split())
    bare, is_below = BELOW.subn("", ROUGHLY.sub("", bare).strip())
    number: float | None
    if match := NUMBER.fullmatch(bare := bare.strip()):
        number = digits_in(match[1], decimal_mark) * SCALES.get(match[2], 1)
    else:
        number = chinese_number(bare)
    if number is None or abs(number) >= 1e15 or (is_below and number > 100):
        raise ValueError(_("“%s” is not one number.") % text[:50])
    # Half a unit short, so that "less than 1 year" passes neither "none" nor "at least 1".
    number = round(number - 0.5 * bool(is_below), 6)
    return int(number) if number.is_integer() else number


def digits_in(text: str, decimal_mark: str) -> float:
    if match := TWO_WAYS.fullmatch(text):
        if match[1] == "." and not decimal_mark:
            cause = _("“%s” could be two numbers. Write it without a thousands separator.")
            raise ValueError(cause % text)
        text = text if match[1] == decimal_mark else text.replace(match[1], "")
    elif match := GROUPED.fullmatch(text):
        text = text.replace(match[2], "")
    try:
        return float(text.replace(",", "."))
    except ValueError:
        raise ValueError(_("“%s” is not one number.") % text[:50]) from None


def chinese_number(text: str) -> float | None:
    if len(text) > 20 or not NUMERALS.fullmatch(text):
        return None
    import cn2an  # Slow to load, and most files have only digits.

    # "8萬5" is 85,000, which the library knows only in characters.
    spelled = re.sub(r"\d+", lambda digits: cn2an.an2cn(digits[0]), text)
    try:
        return float(cn2an.cn2an(spelled, "normal"))
    except (ValueError, KeyError):
        return None


def read_years(text: str, decimal_mark: str = "") -> float:
    """Of a range, the lower end: they have at least that much."""
    folded = fold(text)
    if NO_EXPERIENCE.fullmatch(folded):
        return 0
    if match := MONTHS.fullmatch(folded):
        months = 6 if match[3] else read_number(match[2])
        return round(read_number(match[1] or "0") + months / 12, 2)
    if (match := RANGE.fullmatch(folded)) and read_number(match[1]) < read_number(match[2]):
        return read_number(match[1])
    return read_number(text, decimal_mark)


@lru_cache(maxsize=4096)
def is_number(text: str) -> bool:
    try:
        read_number(text, ".")
    except ValueError:
        return False
    return True
