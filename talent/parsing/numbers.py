"""Numbers with their units, and places in a list, as people type them."""

import re
from collections.abc import Iterator

from talent.parsing import protected
from talent.parsing.tokens import Sense, Word

SMALL = "zero one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
SPELLED = {word: n for n, word in enumerate(SMALL)} | {
    "fifteen": 15,
    "twenty": 20,
    "thirty": 30,
    "a": 1,
    "half a": 0.5,
    "半": 0.5,
}
ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split()  # noqa: SIM905
HAN_NUMBER = "[一二两三四五六七八九十][零一二两三四五六七八九十百千万]{0,15}"
SCALES = {
    "k": 1e3,
    "thousand": 1e3,
    "grand": 1e3,
    "千": 1e3,
    "w": 1e4,
    "万": 1e4,
    "m": 1e6,
    "million": 1e6,
}
UNITS = {
    "age": r"years?[ -]old|y/?o|周?岁",
    "years": r"years?|yrs?|y|年",
    "decades": "decades?",
    "months": "months?|个月",
    "weeks": "weeks?|个?(?:周|星期|礼拜)",
    "days": "days?|[天日]",
    "money": "usd|eur|gbp|twd|ntd|rmb|dollars|euros|pounds|美[元金]|欧元|新?台币|人民币|[元块]",
    "count": "[位个名条道项]",
    "": "points|分",
}
SPELLINGS = "|".join(sorted(SPELLED, key=len, reverse=True))
NUMBER = re.compile(
    r"(?P<currency>(?:nt|us|hk)?[$€£¥] ?)?"
    rf"(?P<digits>\d{{1,15}}(?:,\d{{3}})*(?:\.\d+)?|{HAN_NUMBER}|{SPELLINGS})"
    rf"(?: ?(?P<scale>{'|'.join(SCALES)})(?![a-z])(?P<tail>(?<=万)\d(?!\d))?)?"
    r"(?P<plus> ?\+|[ -]plus|多)?"
    rf"(?:[ -]?(?P<unit>{'|'.join(UNITS.values())})(?![a-z])"
    r"(?P<half>半)?(?P<more>\+|多(?!到))?)?"
)
DATE = re.compile(r"\d{4}[-/.]\d\d?[-/.]\d\d?")
PLACE = re.compile(
    rf"(?P<word>{'|'.join(ORDINALS)})|(?P<nth>\d{{1,4}})(?:st|nd|rd|th)"
    r"|(?P<last>last|最后(?:一?[位个名])?)"
    rf"|(?:#|no\. ?|number |(?P<candidate>candidate #?|候选人 ?)|第 ?)"
    rf"(?P<number>\d{{1,9}}|{HAN_NUMBER}|{'|'.join(SMALL)})"
    r"(?: ?[位个名号])?|(?P<before>\d{1,4}) ?号"
)


def figure_of(digits: str) -> float:
    if digits[0].isdigit():
        return float(digits.replace(",", ""))
    if digits in SPELLED:
        return SPELLED[digits]
    from cn2an import cn2an  # Slow to import.

    return float(cn2an(digits, "smart"))


def senses_at(folded: str, start: int) -> Iterator[tuple[int, Sense]]:
    """Each with where it ends."""
    if match := protected.PATTERN.match(folded, start):
        yield match.end(), Sense(Word.PROTECTED)
    # Dates are held as text, and cannot be compared.
    if match := DATE.match(folded, start):
        yield match.end(), Sense(Word.CONDITION, detail="date")
    for pattern, read in ((NUMBER, number_in), (PLACE, place_in)):
        try:
            if (match := pattern.match(folded, start)) and (sense := read(match)):
                yield match.end(), sense
        except (ValueError, KeyError, IndexError):
            continue  # Numerals that make no number.


def number_in(match: re.Match[str]) -> Sense | None:
    unit = next(
        (name for name, form in UNITS.items() if re.fullmatch(form, match["unit"] or "")), ""
    )
    if match["digits"] in ("a", "half a", "半", "one", "一") and not match["unit"]:
        return None
    figure = figure_of(match["digits"]) + 0.5 * bool(match["half"]) + int(match["tail"] or 0) / 10
    if unit == "decades":
        figure, unit = 10 * figure, "years"
    if match["currency"] or (match["scale"] and not unit):
        unit = "money"
    sign = ">=" if match["plus"] or match["more"] else ""
    scale = SCALES.get(match["scale"], 1e4 if match["digits"].endswith("万") else 1)
    whole = figure * SCALES.get(match["scale"], 1)
    return Sense(Word.NUMBER, figure=round(whole, 6), unit=unit, scale=scale, detail=sign)


def place_in(match: re.Match[str]) -> Sense:
    if match["last"]:
        return Sense(Word.PLACE, figure=-1)
    if match["word"]:
        return Sense(Word.PLACE, figure=ORDINALS.index(match["word"]))
    digits = match["nth"] or match["number"] or match["before"]
    return Sense(
        Word.PLACE, figure=figure_of(digits) - 1, detail=digits if match["candidate"] else ""
    )
