"""LoCoMo's conversations as an import, and its questions with the turns that answer them."""

import json
import re
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

Json = dict[str, Any]

LIMIT = 10
# The fifth category's questions have no answer.
ANSWERABLE = (1, 2, 3, 4)
# A few ids are joined, or have a stray colon or nought.
TURN_ID = re.compile(r"D:?(\d+):(\d+)")


@dataclass(frozen=True)
class Sample:
    conversations: list[Json]
    # Each with the places of its evidence among the messages.
    questions: list[tuple[str, set[int]]]

    @property
    def messages(self) -> list[Json]:
        return [message for each in self.conversations for message in each["messages"]]


def load(path: Path) -> list[Sample]:
    return list(map(sample_of, json.loads(path.read_bytes())))


def sample_of(raw: Json) -> Sample:
    chat = raw["conversation"]
    sessions = [name for name in chat if re.fullmatch(r"session_\d+", name)]
    turn_ids = [turn["dia_id"] for name in sessions for turn in chat[name]]
    places = {turn_id: place for place, turn_id in enumerate(turn_ids)}
    questions = []
    for entry in raw["qa"]:
        cited = (f"D{int(a)}:{int(b)}" for a, b in TURN_ID.findall(" ".join(entry["evidence"])))
        evidence = {places[turn_id] for turn_id in cited if turn_id in places}
        if evidence and entry["category"] in ANSWERABLE:
            questions.append((entry["question"], evidence))
    return Sample([conversation_of(chat, name) for name in sessions], questions)


def conversation_of(chat: Json, session: str) -> Json:
    time = datetime.strptime(chat[f"{session}_date_time"], "%I:%M %p on %d %B, %Y").replace(
        tzinfo=UTC
    )
    messages = [
        {
            "sender": "user" if turn["speaker"] == chat["speaker_a"] else "assistant",
            "name": turn["speaker"],
            "content": turn["text"],
            "created_at": time.isoformat(),
        }
        for turn in chat[session]
    ]
    return {"title": session, "messages": messages}
