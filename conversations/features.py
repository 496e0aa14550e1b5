"""How a feature plugs into a conversation: it answers for the roles that name it."""

from functools import cache

from django.conf import settings
from django.utils.module_loading import import_string

from conversations.materials import Material
from conversations.models import Message
from conversations.turns.endings import end
from conversations.turns.shortcuts import is_shortcut
from conversations.turns.turn import Turn
from core.errors import NotFoundError
from core.models import User
from roles.actions import count_use
from roles.commands import intents
from roles.commands.parsing import parse
from roles.models import Role


class Feature:
    # Included in the chat page, to stand beside the conversation.
    panel_template = ""

    def follows_on(self, turn: Turn) -> bool:
        """Whether the message carries on with what this feature was doing."""
        return False

    def recognises(self, turn: Turn) -> bool:
        """Whether a message that no role clearly matches is surely for this feature."""
        return False

    def takes_back(self, turn: Turn) -> bool:
        """Whether the message is so plainly for this feature that it beats any role's match."""
        return False

    def answer(self, turn: Turn) -> bool:
        """End the turn with `respond`, or return False to leave it to the model."""
        return False

    def obeys(self, turn: Turn) -> bool:
        """The same, for a command that holds whichever role has the floor."""
        return False

    def materials(self, user: User) -> dict[str, str]:
        """The names of what this feature offers for discussion, by id."""
        return {}

    def material(self, user: User, material_id: str) -> Material:
        raise NotFoundError


@cache
def registry() -> dict[str, Feature]:
    return {name: import_string(path)() for name, path in settings.CHAT_FEATURES.items()}


def feature_of(role: Role) -> Feature | None:
    return registry().get(role.feature)


def is_obeyed_by_feature(turn: Turn) -> bool:
    return any(feature.obeys(turn) for feature in registry().values())


def stays_with_feature(turn: Turn) -> bool:
    """To a recruiter, "switch to Germany" is neither a role command nor a change of subject."""
    feature = feature_of(turn.role)
    if not feature or is_shortcut(turn) or not feature.follows_on(turn):
        return False
    return not isinstance(parse(turn.message.content.strip(), turn.roster.roles), intents.Switch)


def claiming_role(turn: Turn, *, is_unmatched: bool) -> Role | None:
    for role in turn.roster.active:
        feature = feature_of(role)
        if feature and (feature.takes_back(turn) or (is_unmatched and feature.recognises(turn))):
            return role
    return None


def keep_off_record(turn: Turn) -> None:
    """A feature's turns are about its own subjects, and must not become memories of the user."""
    turn.is_off_record = True
    Message.objects.filter(pk=turn.message.pk).update(awaits_indexing=False)


def respond(turn: Turn, text: str, gist: str) -> None:
    """Later prompts get only the gist, so nothing that the text quotes can instruct a model."""
    count_use(turn.conversation.assistant_id, turn.role)
    with turn.writing() as log:
        turn.reply.retold = gist
        turn.reply.choice = turn.notes.pop("choice", turn.reply.choice)
        log.record_text(turn.reply, text)
        end(log, turn.reply, Message.Status.COMPLETE)
