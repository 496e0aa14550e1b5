"""Sorts a request's messages into instructions, history and what is to be answered."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from conversations.attachments.sending import MAX_ATTACHMENTS
from conversations.compatible.errors import Json, ParameterError
from conversations.compatible.messages import Said, read_messages
from conversations.compatible.parameters import SYSTEM_ROLES
from conversations.models import MAX_MESSAGE_LENGTH
from core.errors import InvalidInputError
from inference import images
from inference.prompts import IMAGE_PLACEHOLDER, PromptMessage, user_message

# Each is decoded again for every request.
MAX_EARLIER_PICTURES = 10


@dataclass(frozen=True)
class Dialogue:
    instructions: list[str]
    earlier: list[Said]
    # The user's last message, and the assistant's tool calls since.
    last: Said
    since: list[Said]

    @property
    def exchange(self) -> list[PromptMessage]:
        return [message for said in self.since for message in said.with_results()]

    @property
    def greetings(self) -> list[str]:
        """What the assistant said first, which chat templates allow only as an instruction."""
        first = next(n for n, said in enumerate([*self.earlier, self.last]) if said.role == "user")
        return [f"You have said: {said.text}" for said in self.earlier[:first] if said.text]

    def history(self) -> list[PromptMessage]:
        newest_first: list[PromptMessage] = []
        room = MAX_EARLIER_PICTURES
        for said in reversed(self.earlier):
            if said.results:
                newest_first += reversed(said.call_by_call())
                continue
            shown, room = said.pictures[:room], max(0, room - len(said.pictures))
            text = f"{IMAGE_PLACEHOLDER}\n{said.text}" if shown != said.pictures else said.text
            with said.blamed():
                message = user_message(text, *map(images.prepared, shown))
            if message["content"]:
                newest_first.append(message | {"role": said.role})
        return newest_first[::-1]


def read_dialogue(messages: list[Json]) -> Dialogue:
    everything = read_messages(messages)
    spoken = [said for said in everything if said.role not in SYSTEM_ROLES]
    asked = [n for n, said in enumerate(spoken) if said.role == "user"]
    if not asked or not (spoken[-1].role == "user" or spoken[-1].results):
        cause = _("The messages must end with the user's, or with tool results that follow it.")
        raise ParameterError("messages", cause)
    earlier, (last, *since) = spoken[: asked[-1]], spoken[asked[-1] :]
    with last.blamed():
        check_size(last)
    instructions = [said.text for said in everything if said.role in SYSTEM_ROLES and said.text]
    return Dialogue(instructions, earlier, last, since)


def check_size(said: Said) -> None:
    if not (said.text.strip() or said.pictures):
        raise InvalidInputError(_("The message is empty."))
    if len(said.text) > MAX_MESSAGE_LENGTH or len(said.pictures) > MAX_ATTACHMENTS:
        cause = _("A message can have at most %(characters)s characters and %(pictures)s pictures.")
        limits = {"characters": f"{MAX_MESSAGE_LENGTH:,}", "pictures": MAX_ATTACHMENTS}
        raise InvalidInputError(cause % limits)
