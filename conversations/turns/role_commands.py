"""Carries out "switch to…", "which roles are there?" and their like."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from conversations.events.log import ConversationLog
from conversations.markdown import escape
from conversations.switching import switch_role, welcome_of
from conversations.turns import shortcuts
from conversations.turns.turn import Turn
from inference.text import fold_name
from roles.commands import intents, names
from roles.models import Role


def intent_of(slash: shortcuts.Slash, roles: Sequence[Role]) -> intents.Intent | None:
    if slash.name == "auto":
        return intents.Release()
    if slash.name != "role":
        return None
    if not slash.rest:
        return intents.ListRoles()
    role = names.names_of(roles).get(fold_name(slash.rest.removeprefix("@")))
    if role is None:
        return intents.UnknownRole(slash.rest[:100])
    return intents.Switch(role) if role.is_active else intents.InactiveRole(role)


def carry_out(intent: intents.Intent, log: ConversationLog, turn: Turn) -> str:
    current, active = log.conversation.role, turn.roster.active
    match intent:
        case intents.Switch(role):
            has_changed = switch_role(log, role, "asked")
            turn.reply.is_auto = log.conversation.is_auto = False
            turn.hand_to(role, log)
            return (
                welcome_of(role)
                if has_changed
                else _("You are already talking to %s.") % bold(role)
            )
        case intents.Release():
            turn.reply.is_auto = log.conversation.is_auto = True
            return _("I'll choose the best role for each message.")
        case intents.InactiveRole(role):
            sentence = _("%(role)s is deactivated. These roles are available:")
            return f"{sentence % {'role': bold(role)}}\n\n{listing(active, current)}"
        case intents.UnknownRole(name):
            sentence = _("There is no role called “%s”. Did you mean one of these?") % escape(name)
            return f"{sentence}\n\n{listing(names.suggestions(name, active), current)}"
        case intents.WhichRole():
            sentence = _("You are talking to %s.") % bold(current)
            return f"{sentence} {escape(current.display_description)}".strip()
        case intents.ListRoles():
            hint = _("To change, say “switch to” and a role's name.")
            return "\n\n".join([_("These roles are available:"), listing(active, current), hint])


def bold(role: Role) -> str:
    return f"**{escape(role.display_name)}**"


def listing(roles: Sequence[Role], current: Role) -> str:
    lines = []
    for role in roles:
        label = _("%s (current)") % bold(role) if role == current else bold(role)
        description = escape(role.display_description)
        lines.append(f"- {label} — {description}" if description else f"- {label}")
    return "\n".join(lines)
