"""Finds the memories in a file: JSON, JSON lines, a table or a plain list. The rest is refused."""

import csv
import re
from io import StringIO
from typing import Any

from django.utils.translation import gettext as _

from core.errors import InvalidInputError
from core.imports import json_in, tidied

# With their numbers in the file.
Entries = list[tuple[int, Any]]

FORMAT_VERSION = 1
CONTENT_NAMES = ("content", "memory", "text", "内容", "內容", "记忆", "記憶")
# PDF, RTF, and HTML or XML.
DOCUMENT = re.compile(r"\s*(?:%PDF-|\{\\rtf|<[!?a-zA-Z])")
FENCE_OR_COMMENT = re.compile(r"^[ \t]*(?:```|~~~|//).*", re.MULTILINE)
FENCED_JSON = re.compile(r"^```\w*\s*\n([\[{].*?)^```", re.MULTILINE | re.DOTALL)
LOOKS_LIKE_JSON = re.compile(r'\s*(?:\{|\[\s*[{"\]])')
HEADER = re.compile(r'"?[a-z_]+"?(?:[,;\t]"?[a-z_][a-z_ ]*"?)+', re.IGNORECASE)
TABLE_RULE = re.compile(r"[-:|\s]*")
CODE = re.compile(r'</?[a-z][^<>]*>|^"[^"]*":|^[\[\]{}(),;]+$|[{}]$')
LIST_MARKER = re.compile(r"^\s*(?:[-*•]\s|\d{1,3}(?:[.)]\s|、))")
HEADING = re.compile(r"#+ .*|.*[:：]|[-=*_]{3,}")


def entries_in(text: str) -> Entries:
    if DOCUMENT.match(text):
        raise unreadable()
    # A model that is asked for its memories wraps them in remarks of its own.
    text = "".join(FENCED_JSON.findall(text)) or text
    text = FENCE_OR_COMMENT.sub("", text)
    if LOOKS_LIKE_JSON.match(text):
        return json_entries(text)
    header = text.lstrip().partition("\n")[0].strip()
    for delimiter in ",\t;|":
        if any(cell.strip(' "').lower() in CONTENT_NAMES for cell in header.split(delimiter)):
            return table_entries(text.lstrip(), delimiter)
    if HEADER.fullmatch(header) or header.startswith("|"):
        raise InvalidInputError(_("A table needs a column named “content”."))
    return list_entries(text)


def unreadable() -> InvalidInputError:
    return InvalidInputError(_("Send JSON, CSV, or plain text with one memory on each line."))


def lines_of(text: str) -> list[tuple[int, str]]:
    return [(n, line) for n, line in enumerate(map(str.strip, text.split("\n")), 1) if line]


def json_entries(text: str) -> Entries:
    lines = lines_of(text)
    if len(lines) > 1 and all(line[0] + line[-1] == "{}" for _number, line in lines):
        return [(number, json_in(line)) for number, line in lines]
    data = json_in(text)
    if isinstance(data, dict):
        data = tidied(data)
        if str(data.get("format_version", FORMAT_VERSION)) != str(FORMAT_VERSION):
            raise InvalidInputError(_("This file was written by a newer RoleCall."))
        is_entry = any(name in data for name in CONTENT_NAMES)
        data = data.get("memories", data.get("results", [data] if is_entry else None))
    if not isinstance(data, list):
        raise InvalidInputError(_("The file holds no list of memories."))
    return list(enumerate(data, 1))


def table_entries(text: str, delimiter: str) -> Entries:
    try:
        header, *rows = csv.reader(StringIO(text, newline=""), delimiter=delimiter)
    except csv.Error:
        raise unreadable() from None
    if len(header) == 1:  # Its commas are the memories' own.
        rows = [[delimiter.join(row)] for row in rows]
    return [
        (number, {name: cell.strip() or None for name, cell in zip(header, row, strict=False)})
        for number, row in enumerate(rows, 2)
        if not TABLE_RULE.fullmatch("".join(row))
    ]


def list_entries(text: str) -> Entries:
    lines = lines_of("\n".join(text.splitlines()))
    if 2 * sum(bool(CODE.search(line)) for _number, line in lines) > len(lines):
        raise unreadable()
    return [(n, LIST_MARKER.sub("", line)) for n, line in lines if not HEADING.fullmatch(line)]
