"""Reads the data of a YAML or JSON file as a guide, whatever it calls the fields."""

from collections import defaultdict
from typing import Any

from guides.steps import split_tools
from guides.writing.durations import NUMBER
from guides.writing.labels import GUIDE_FIELDS, STEP_FIELDS, plain
from guides.writing.lists import BEFORE_STARTING, put_first, read_outline
from guides.writing.markers import read_line

LISTS = ("tools", "visual_cues", "completion_indicators", "safety_notes")
SECONDS_IN = {"seconds": 1, "minutes": 60}


def has_steps(data: Any) -> bool:
    return isinstance(data, dict) and any(holds_steps(*pair) for pair in data.items())


def holds_steps(key: Any, value: Any) -> bool:
    is_many = isinstance(value, list | dict) or "\n" in str(value)
    return GUIDE_FIELDS.get(plain(key)) == "steps" and is_many


def is_step(entry: Any) -> bool:
    return isinstance(entry, dict) and any(
        STEP_FIELDS.get(plain(key)) in ("description", "title", "number") for key in entry
    )


def guides_in(data: Any) -> list[dict[Any, Any]]:
    """A guide may be wrapped, as in `task: {name, steps}` or `guides: [...]`."""
    if has_steps(data):
        return [data]
    if isinstance(data, list):
        # A step's `instructions` may be a list too.
        return [each for each in data if has_steps(each) and not is_only_a_step(each)]
    if not isinstance(data, dict):
        return []
    return [
        {other: value for other, value in data.items() if other != key} | guide
        for key, inner in data.items()
        for guide in guides_in(inner if isinstance(inner, list) else [inner])
    ]


def is_only_a_step(entry: dict[Any, Any]) -> bool:
    keys = [key for key, value in entry.items() if holds_steps(key, value)]
    return all(STEP_FIELDS.get(plain(key)) == "description" for key in keys)


class Reader:
    """Remembers the keys that held something for which a guide has no place."""

    def __init__(self) -> None:
        self.unused: list[str] = []

    def guide(self, data: dict[Any, Any]) -> dict[str, Any]:
        fields: dict[str, Any] = {}
        throughout = {}
        for key, value in data.items():
            field = GUIDE_FIELDS.get(plain(key))
            if field and field not in fields and (field != "steps" or holds_steps(key, value)):
                fields[field] = self.steps(value) if field == "steps" else as_text(value)
            elif STEP_FIELDS.get(plain(key)) in BEFORE_STARTING:
                throughout[key] = value
            elif as_text(value):
                self.unused.append(str(key))
        if fields["steps"]:
            put_first(self.fields(throughout), fields["steps"])
        return fields

    def steps(self, entries: Any) -> list[Any]:
        if isinstance(entries, str):
            outline = read_outline(entries)
            is_whole = outline and not (outline.name or outline.description)
            if outline and is_whole:
                return outline.steps
            entries = entries.strip().splitlines()
        if isinstance(entries, dict):
            entries = [entries] if is_step(entries) else [dict([pair]) for pair in entries.items()]
        steps = [self.step(entry) for entry in entries if entry]
        numbers = [step.pop("number", None) for step in steps]
        if None in numbers or len(set(numbers)) < len(numbers):
            return steps
        return [step for _number, step in sorted(zip(numbers, steps, strict=True))]

    def step(self, entry: Any) -> dict[str, Any]:
        if not isinstance(entry, dict):
            return {"description": as_text(entry)}
        if len(entry) == 1 and not is_step(entry):
            return self.headed_step(*next(iter(entry.items())))
        return self.fields(entry)

    def fields(self, entry: dict[Any, Any]) -> dict[str, Any]:
        found: dict[str, Any] = defaultdict(list)
        for key, value in entry.items():
            if (text := as_text(value)) and not add(found, plain(key), value, text):
                self.unused.append(str(key))
        return found | {"description": "\n".join(found["description"])}

    def headed_step(self, key: Any, value: Any) -> dict[str, Any]:
        """`Step 1: Boil` has a number for its key, and YAML takes `Boil: use a pot` for a pair."""
        line = read_line(str(key).replace("_", " "))
        is_number = str(key).isdecimal() or (line.is_numbered and not line.text)
        if isinstance(value, dict):
            return ({} if is_number else {"title": str(key)}) | self.step(value)
        return {"description": as_text(value if is_number else {key: value})}


def add(found: dict[str, Any], label: str, value: Any, text: str) -> bool:
    """Whether the step had a place for this."""
    field = STEP_FIELDS.get(label)
    is_number = len(text) < 10 and NUMBER.fullmatch(text)
    if field in LISTS:
        found[field] += items_of(split_tools(value) if field == "tools" else value)
    elif field == "description":
        found[field].append(text)
    else:
        if field in SECONDS_IN:
            text = str(float(text) * SECONDS_IN[field]) if is_number else f"{text} {field}"
            field = "duration"
        elif field == "number" and not is_number:
            field = "title" if label in (plain("step"), "步骤") else None
        if field is None or field in found:
            return False
        found[field] = float(text) if field == "number" else text
    return True


def items_of(value: Any) -> list[str]:
    return list(map(as_text, value)) if isinstance(value, list) else as_text(value).splitlines()


def as_text(value: Any) -> str:
    if isinstance(value, dict):
        pairs = ((str(key), as_text(inner)) for key, inner in value.items())
        return ", ".join(": ".join(filter(None, pair)) for pair in pairs)
    if isinstance(value, list):
        return "\n".join(filter(None, map(as_text, value)))
    return "" if value is None else str(value).strip()
