"""Cells that hold nothing, a yes or a no, or a list."""

import re
from collections.abc import Collection, Sequence

from django.utils.translation import gettext as _

from inference.text import fold

MISSING = {
    *("na", "n/a", "n.a.", "#n/a", "null", "none", "nan", "nil", "unknown", "tbd", "negotiable"),
    *("-", "--", "—", "–", "/", "?", "无", "暂无", "不详", "未知", "未填", "未提供", "面议"),
}
YES = {"yes", "y", "true", "✓", "✔", "是", "有", "可", "可以", "愿意"}
NO = {"no", "n", "false", "✗", "否", "没有", "不可", "不可以", "不愿意"}
MAX_ITEMS, MAX_ITEM_LENGTH = 200, 200

OUTSIDE_BRACKETS = r"(?![^(（]{0,80}[)）])"
SEPARATOR = re.compile(rf"[;；|｜\n•、]{OUTSIDE_BRACKETS}")
COMMA = re.compile(rf"(?:[,，]| / ){OUTSIDE_BRACKETS}")
# A form's "Other:" box says nothing once its text is gone.
PLACEHOLDER = re.compile(r"(?:others?|other\(s\)|其[他它])[:：]?", re.IGNORECASE)


def is_missing(cell: str) -> bool:
    return not cell or (len(cell) <= 10 and fold(cell) in MISSING)


def is_flag(cell: str) -> bool:
    return fold(cell) in YES or fold(cell) in NO


def read_flag(cell: str) -> bool:
    if not is_flag(cell) and cell not in ("0", "1"):
        raise ValueError(_("“%s” is neither yes nor no.") % cell[:50])
    return cell == "1" or fold(cell) in YES


def read_list(cell: str, *, at_commas: bool = False, whole: Collection[str] = ()) -> list[str]:
    """Commas part a list only where nothing else does, and never the items in `whole`."""
    if cell.startswith(("['", '["')) and cell.endswith("]"):
        parts = [part.strip(" '\"") for part in cell[1:-1].split(",")]
    elif len(parts := SEPARATOR.split(cell)) == 1 and at_commas and cell not in whole:
        parts = COMMA.split(cell)
    items = [" ".join(part.split()) for part in parts]
    if len(items) > MAX_ITEMS or max(map(len, items)) > MAX_ITEM_LENGTH:
        raise ValueError(_("This is too long for a list. Import the column as free text."))
    return [item for item in items if not (is_missing(item) or PLACEHOLDER.fullmatch(item))]


def items_with_commas(values: Sequence[str]) -> frozenset[str]:
    """Those that a column's other separators show to be single items."""
    lists = (parts for parts in map(SEPARATOR.split, values) if len(parts) > 1)
    return frozenset(item.strip() for parts in lists for item in parts if COMMA.search(item))


def are_comma_lists(values: Sequence[str]) -> bool:
    """Short items that recur, both first and later, unlike the end of "Acme, Inc."."""
    lists = [[item.strip() for item in COMMA.split(value)] for value in set(values)]
    later = {item for items in lists for item in items[1:]}
    is_short = all(len(item.split()) <= 4 for item in later)
    return is_short and any(items[0] in later for items in lists)
