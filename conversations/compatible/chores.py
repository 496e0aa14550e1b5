"""Recognises what a client asks for itself, such as a title for the chat. No user said it."""

import re

from conversations.compatible.dialogue import Dialogue
from inference.text import fold

# A request's wording is at one end or the other of what it pastes in.
ENDS = 1500
TEMPLATE = re.compile(
    r"\A\s*#{1,3} task:.*\n#{1,3} (?:guidelines|output|instructions)\b|</chat_history>\s*\Z",
    re.DOTALL,
)
LABEL = r"(?:\b(?:title|tags|follow-?up questions|suggested replies)\b|标题|标签)"
CHAT = (
    r"(?:\b(?:this|the|our|following|above) (?:conversation|chat|dialogue)\b"
    r"|\buser'?s (?:first )?message\b|\bfirst message\b|[对会]话|聊天记录)"
)
LABELS_CHAT = re.compile(rf"{LABEL}[^.?。？\n]{{0,80}}{CHAT}|{CHAT}[^.?。？\n]{{0,80}}{LABEL}")
ORDER = re.compile(r"\b(?:generate|create|write|suggest|provide|give|summari[sz]e)\b|生成|总结|起")


def is_chore(dialogue: Dialogue) -> bool:
    if TEMPLATE.search(ends_of(dialogue.last.text)):
        return True
    # A system prompt that lasts through a chat is no chore, whatever it mentions.
    short = [text for text in dialogue.instructions if len(text) < ENDS and not dialogue.earlier]
    texts = map(ends_of, [dialogue.last.text, *short])
    return any(LABELS_CHAT.search(text) and ORDER.search(text) for text in texts)


def ends_of(text: str) -> str:
    ends = text if len(text) <= 2 * ENDS else f"{text[:ENDS]}\n{text[-ENDS:]}"
    return "\n".join(map(fold, ends.splitlines()))
