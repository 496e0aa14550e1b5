"""Messages that RoleCall answers itself, with no model: about roles, and "remember that…"."""

from collections.abc import Sequence

from django.utils import translation
from django.utils.translation import gettext as _

from conversations.events.log import ConversationLog
from conversations.markdown import escape
from conversations.models import Message
from conversations.switching import switch_role, welcome_of
from conversations.turns.endings import end
from conversations.turns.turn import Turn
from inference.text import language_of
from memory import commands as memory_commands
from memory.actions import remember
from memory.errors import MemoryTooLongError
from roles.commands import intents, names
from roles.commands import parsing as role_commands
from roles.models import Role


def obey_commands(turn: Turn) -> bool:
    """Return whether that ended the turn. A message that also asks something goes on."""
    text = turn.message.content.strip()
    roles = turn.roster.roles
    command = memory_commands.parse(text) or role_commands.parse(text, roles)
    if command is None:
        return False
    language = language_of(text, fallback=translation.get_language() or "")
    with turn.writing() as log, translation.override(language):
        response = carry_out(command, log, turn)
        if response:
            log.record_text(turn.reply, response)
            end(log, turn.reply, Message.Status.COMPLETE)
        # Indexed, "remember that…" would bring a deleted memory back.
        Message.objects.filter(pk=turn.message.pk).update(awaits_indexing=False)
    return bool(response)


def carry_out(
    command: intents.Intent | memory_commands.Remember,
    log: ConversationLog,
    turn: Turn,
) -> str | None:
    current = log.conversation.role
    active = turn.roster.active
    match command:
        case memory_commands.Remember(content, asks_more):
            try:
                remember(log.conversation.assistant, content, role=current)
            except MemoryTooLongError as error:
                return str(error)
            return None if asks_more else _("I'll remember that: %s") % escape(content)
        case intents.Switch(role) if not role.is_active:
            sentence = _("%(role)s is deactivated. These roles are available:")
            return f"{sentence % {'role': bold(role)}}\n\n{listing(active, current)}"
        case intents.Switch(role, asks_more):
            if switch_role(log, role, "asked"):
                turn.hand_to(role, log)
                return None if asks_more else welcome_of(role)
            return None if asks_more else _("You are already talking to %s.") % bold(role)
        case intents.UnknownRole(name):
            sentence = _("There is no role called “%s”. Did you mean one of these?") % escape(name)
            return f"{sentence}\n\n{listing(names.suggestions(name, active), current)}"
        case intents.WhichRole():
            sentence = _("You are talking to %s.") % bold(current)
            return f"{sentence} {escape(current.display_description)}".strip()
        case intents.ListRoles():
            return "\n\n".join(
                [
                    _("These roles are available:"),
                    listing(active, current),
                    _("To change, say “switch to” and a role's name."),
                ]
            )


def bold(role: Role) -> str:
    return f"**{escape(role.display_name)}**"


def listing(roles: Sequence[Role], current: Role) -> str:
    lines = []
    for role in roles:
        label = _("%s (current)") % bold(role) if role == current else bold(role)
        description = escape(role.display_description)
        lines.append(f"- {label} — {description}" if description else f"- {label}")
    return "\n".join(lines)
