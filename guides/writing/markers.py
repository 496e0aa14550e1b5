"""Finds the numbers and bullets that begin the items of a list."""

import re
import unicodedata
from dataclasses import dataclass
from itertools import pairwise

NUMERAL = r"\d{1,3}(?!\d)|[一二三四五六七八九]?十[一二三四五六七八九]?|[一二三四五六七八九]"
DELIMITER = r" ?[:：.．、,，)）\-–—]"
# Each has the item's number as its one group. "1.5 cups" and "1:15" begin no item.
STYLES = {
    "step": rf"(?:step|步[驟骤]) ?#?({NUMERAL})(?![.:]\d)(?:{DELIMITER}|(?![a-z]))",
    "ordinal": rf"第 ?({NUMERAL}) ?(?:步[驟骤]?|[個个]步[驟骤])(?:{DELIMITER})?",
    "dot": r"(\d{1,3})(?:[.．:：](?!\d)|、| [-–—] (?!\d)|\t|\ufe0f?\u20e3)",
    "bracket": r"(\d{1,3})\.?[)）]",
    "brackets": rf"[(（\[【]({NUMERAL})[)）\]】]",
    "chinese": rf"((?!\d)(?:{NUMERAL}))[、.．]",
    "circled": r"([①-⒛❶-➓])[、.]?",
}
AT_START = {style: re.compile(pattern, re.I) for style, pattern in STYLES.items()}
INLINE = [re.compile(rf"(?<![a-z\d.(（])(?:{each})", re.I) for each in STYLES.values()]
BULLET = re.compile(r"[-*+–—](?: \[[ xX]\])? |[•·・●○◦▪■□☐‣\uf0b7]|-(?=[^\d\W])")
MARKDOWN = re.compile(r"(?:> ?)*(#{1,6} )?\s*")


@dataclass(frozen=True)
class Line:
    source: str
    text: str
    indent: int
    is_heading: bool
    style: str = ""
    number: int = 0

    @property
    def is_numbered(self) -> bool:
        return self.style in STYLES


def value_of(numeral: str) -> int:
    if numeral.isdecimal():
        return int(numeral)
    tens, ten, units = numeral.rpartition("十")
    return int(
        10 * (unicodedata.numeric(tens) if tens else bool(ten))
        + (unicodedata.numeric(units) if units else 0)
    )


def read_line(raw: str) -> Line:
    spaced = raw.replace("\u3000", "  ").expandtabs(4)
    indent = len(spaced) - len(spaced.lstrip())
    source = raw.strip().replace("\xa0", " ")
    markdown = MARKDOWN.match(source)
    assert markdown
    source, is_heading = source[markdown.end() :], bool(markdown[1])
    bullet = BULLET.match(source)
    text = source[bullet.end() :].lstrip() if bullet else source
    # The number may be inside the bold, as in "**1. Boil**".
    bold = "**" if text.startswith("**") else ""
    for style, pattern in AT_START.items():
        if marker := pattern.match(text, len(bold)):
            rest = (bold + text[marker.end() :].lstrip()).removeprefix("****").lstrip(":： ")
            return Line(source, rest, indent, is_heading, style, value_of(marker[1]))
    return Line(source, text, indent, is_heading, "bullet" if bullet else "")


def read_lines(text: str) -> list[Line]:
    lines = [read_line(raw) for raw in text.splitlines()]
    # Where items are written "2.加水", with no space, "1.200克麵粉" is the missing first.
    tight = {line.number for line in lines if line.style == "dot" and ". " not in line.source[:5]}
    for index, line in enumerate(lines):
        number, _dot, rest = line.source.partition(".")
        if not line.style and number.isdecimal() and len(number) < 4 and rest[:1].isdecimal():
            value = int(number)
            if value not in tight and tight & {value - 1, value + 1}:
                lines[index] = Line(line.source, rest, line.indent, False, "dot", value)
    return lines


def unfold(text: str) -> str:
    """Give each item of a list that was written on one line a line of its own."""
    cuts = max((counted(pattern, text) for pattern in INLINE), key=len)
    pieces = [text[start:end] for start, end in pairwise([0, *cuts, len(text)])]
    return "\n".join(piece.strip().rstrip(",，;；") for piece in pieces)


def counted(pattern: re.Pattern[str], text: str) -> list[int]:
    """Where the markers 1, 2, 3 and so on begin."""
    found: list[re.Match[str]] = []
    for marker in pattern.finditer(text):
        is_range = marker[0].endswith("、") and re.match(NUMERAL, text[marker.end() :][:4])
        if value_of(marker[1]) == len(found) + 1 and not is_range:
            found.append(marker)
    # "I did step 1 and step 2" and "第一步好了，第二步呢？" only speak of steps.
    is_prose = any(marker[0][-1].isalpha() or marker[0][-1].isdecimal() for marker in found)
    if is_prose and (len(found) < 3 or text.rstrip().endswith(("?", "？"))):
        return []
    return [marker.start() for marker in found]
