"""Reads one item of a pasted list, with the lines under it, as a step's fields."""

import re
from collections import defaultdict
from typing import Any

from guides.steps import MAX_DURATION, MAX_TITLE, split_tools
from guides.writing.labels import DETAILS, plain
from guides.writing.markers import Line

LABEL = re.compile(r"([^:：]{1,30})[:：](?:\*\*|__)?\s*")
# A label may follow a sentence: "Boil the water. Warning: it is hot."
POSSIBLE_LABEL = re.compile(r"(?<=[.!;。！；，])(?=([^.!;。！；，:：]{1,30})[:：])")
BOLD_LEAD = re.compile(r"\*\*([^*]+)\*\*(?:\s*[:：–—-]|(?<=[:：.。]\*\*)|$)\s*")
EMPHASIS = re.compile(r"\*\*([^*]+)\*\*")
RULE = re.compile(r"[-=*_`~ ]*")
# Shorter lines were ended on purpose.
MIN_WRAPPED_HAN = 12


def unmarked(text: str) -> str:
    return EMPHASIS.sub(r"\1", text).strip()


def labelled(text: str, fields: dict[str, str]) -> tuple[str, str]:
    """The field that the text begins by naming, or "", and the rest."""
    label = LABEL.match(text)
    if label and (field := fields.get(plain(label[1]))):
        return field, text[label.end() :]
    return "", text


def bare_label(line: Line) -> str:
    """The field that a line such as "Tools:" or "## Safety" opens, or ""."""
    is_label = line.is_heading or unmarked(line.text).endswith((":", "："))
    return DETAILS.get(plain(line.text), "") if is_label else ""


def read_item(first: Line | None, under: list[Line]) -> dict[str, Any]:
    title, text = split_title(first) if first else ("", "")
    found: dict[str, list[str]] = defaultdict(list)
    field = add_sentences(found, text)
    is_open = False
    after_gap = False
    for line in under:
        if RULE.fullmatch(line.source):
            after_gap = True
            continue
        if label := bare_label(line):
            field, is_open = label, True
        elif labelled(line.text, DETAILS)[0]:
            field, is_open = add_sentences(found, line.text), False
        elif is_open and not line.is_heading and (line.style or not (after_gap and found[field])):
            found[field].append(unmarked(line.text))
        elif not (line.style or after_gap) and (joint := wrapping(found[field], line.text)):
            found[field][-1] = joint
        else:
            field, is_open = add_sentences(found, line.source), False
        after_gap = False
    return as_fields(title, found)


def split_title(line: Line) -> tuple[str, str]:
    if lead := BOLD_LEAD.match(line.text):
        title, text = lead[1].rstrip(":：.。"), line.text[lead.end() :]
    else:
        title, text = (line.text, "") if line.is_heading else ("", line.text)
    return (title, text) if len(title) <= MAX_TITLE else ("", line.text)


def add_sentences(found: dict[str, list[str]], text: str) -> str:
    """Files each part of a line under its label, and returns the last part's field."""
    cuts = [each.start() for each in POSSIBLE_LABEL.finditer(text) if plain(each[1]) in DETAILS]
    for start, end in zip([0, *cuts], [*cuts, len(text)], strict=True):
        part = text[start:end].strip().rstrip(";；，" if end < len(text) else "")
        field, rest = labelled(part, DETAILS)
        if field == "duration" and len(rest) > MAX_DURATION:
            field, rest = "", part
        field = field or "description"
        if rest:
            found[field].append(unmarked(rest))
    return field


def wrapping(above: list[str], text: str) -> str:
    """The line above and this one as one, if they are a sentence that was wrapped."""
    if not (above and above[-1]) or above[-1].endswith(tuple(".!?:。！？：")):
        return ""
    if text[0].isascii() or above[-1][-1].isascii():
        return "" if text[0].isupper() else f"{above[-1]} {unmarked(text)}"
    return above[-1] + unmarked(text) if len(above[-1]) >= MIN_WRAPPED_HAN else ""


def as_fields(title: str, found: dict[str, list[str]]) -> dict[str, Any]:
    fields: dict[str, Any] = {
        **found,
        "title": title,
        "description": "\n".join(found["description"]),
        "duration": ", ".join(each.rstrip(".。") for each in found["duration"]),
        "tools": [tool for each in found["tools"] for tool in split_tools(each.rstrip(".。"))],
    }
    return {field: value for field, value in fields.items() if value}
