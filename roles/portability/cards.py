"""Character Card V2 and V3, as a role's definition."""

import re
from typing import Any

from django.utils.text import Truncator

SPECS = ("chara_card_v2", "chara_card_v3")
PROMPT_SECTIONS = {
    "system_prompt": "",
    "description": "",
    "personality": "Personality: ",
    "scenario": "Scenario: ",
    "post_history_instructions": "",
}
TEXT_FIELDS = (*PROMPT_SECTIONS, "name", "nickname", "first_mes", "mes_example")
NAME_LENGTH, DESCRIPTION_LENGTH = 50, 300
MAX_EXAMPLES, MAX_EXAMPLE_LENGTH = 10, 2000
CHARACTER = re.compile(r"\{\{char\}\}|<char>|<bot>", re.IGNORECASE)
USER = re.compile(r"\{\{user\}\}|<user>", re.IGNORECASE)
# Where the application's own prompt would go, and comments.
SILENT_MACRO = re.compile(r"\{\{(?:original|(?://|comment:|hidden_key:)[^{}]*)\}\}", re.IGNORECASE)
SPEAKER = re.compile(r"^(<start>|(?:\{\{(?:char|user)\}\}|<(?:char|bot|user)>):)", re.I | re.M)


def is_card(data: dict[str, Any]) -> bool:
    """A V1 card has no `spec`, and the same fields at the top."""
    return data.get("spec") in SPECS or "first_mes" in data


def read_card(card: dict[str, Any], user: str) -> tuple[dict[str, Any], list[str]]:
    """Return the definition, and the fields that held something which it does not."""
    data = card["data"] if isinstance(card.get("data"), dict) else card
    texts = {name: data[name] for name in TEXT_FIELDS if isinstance(data.get(name), str)}
    character = texts.get("nickname") or texts.get("name", "")

    def filled(text: str) -> str:
        text = CHARACTER.sub(lambda _: character, SILENT_MACRO.sub("", text))
        return USER.sub(lambda _: user, text).strip()

    sections = [
        heading + text
        for name, heading in PROMPT_SECTIONS.items()
        if (text := filled(texts.get(name, "")))
    ]
    lines = [filled(line) for line in lines_of_character(texts.get("mes_example", ""))]
    examples = [line for line in lines if 0 < len(line) <= MAX_EXAMPLE_LENGTH][:MAX_EXAMPLES]
    description = " ".join(filled(texts.get("description", "")).split())
    definition = {
        "name": Truncator(texts.get("name", "")).chars(NAME_LENGTH),
        "description": Truncator(description).chars(DESCRIPTION_LENGTH),
        "system_prompt": "\n\n".join([f"Stay in character as {character}.", *sections]),
        # What is said to a character is fiction, and must not reach the other roles as fact.
        "has_private_memory": True,
        "welcome_message": filled(texts.get("first_mes", "")),
        "example_responses": examples,
    }
    # Tags are left out: they describe the card ("SFW", "English"), not what to ask of it.
    used = {*texts, "spec", "spec_version"}
    if not examples or len(examples) < len(lines):
        used.discard("mes_example")
    return definition, [name for name, value in data.items() if value and name not in used]


def lines_of_character(dialogue: str) -> list[str]:
    _before, *parts = SPEAKER.split(dialogue)
    turns = zip(parts[::2], parts[1::2], strict=True)
    return [text for speaker, text in turns if CHARACTER.match(speaker)]
