"""A roundtable from a chat: it is proposed with its cost, and starts on the user's word."""

import re
from collections.abc import Callable

from django.utils import translation
from django.utils.translation import gettext as _

from conversations.features import Feature, keep_off_record, respond
from conversations.markdown import escape
from conversations.turns.turn import Turn
from core.api.validation import validated
from core.errors import RoleCallError
from inference.text import fold
from memory.commands import choosing
from roundtable import actions
from roundtable.access import get_material, materials_of
from roundtable.api.serializers import NewRoundtableSerializer
from roundtable.models import Roundtable, Status
from roundtable.requests import Request, is_mentioned, read_request
from roundtable.seating.parts import Part, perspective
from roundtable.seating.perspectives import PERSPECTIVES
from roundtable.seating.planning import ROUNDS, plan

GO_AHEAD = re.compile(
    r"\W*(?:(?:yes|ok|okay|please|let's|好的?|请)\W*)*(?:start|begin|go|开始吧?)(?: it| now)?\W*"
)
TABLE_ID = re.compile(r"/roundtables/(table_\w+)\)$")


class Convening(Feature):
    panel_template = "roundtable/chat_panel.html"

    def obeys(self, turn: Turn) -> bool:
        text = turn.message.content.strip()
        if is_mentioned(text):
            with translation.override(turn.language):
                parts = [*map(Part.of, turn.roster.active), *map(perspective, PERSPECTIVES)]
                if request := read_request(text, parts):
                    return reply(turn, lambda: propose(turn, request))
        choice = (
            choosing.Choice()
            if len(text) < 60 and GO_AHEAD.fullmatch(fold(text))
            else choosing.parse(text)
        )
        if choice and not choice.numbers and (draft := draft_of(turn)):
            with translation.override(draft.language):
                return reply(turn, lambda: decline(draft) if choice.is_refusal else begin(draft))
        return False


def reply(turn: Turn, act: Callable[[], str]) -> bool:
    """The act and its reply are stored together, or not at all."""
    keep_off_record(turn)
    with turn.writing():
        try:
            text = act()
        except RoleCallError as error:
            text = escape(str(error))
        respond(turn, text, gist=text)
    return True


def draft_of(turn: Turn) -> Roundtable | None:
    """The one that the last reply proposed."""
    last = turn.conversation.messages.filter(position=turn.message.position - 1).first()
    linked = last and TABLE_ID.search(last.content)
    drafts = Roundtable.objects.filter(user=turn.conversation.user_id, status=Status.DRAFT)
    return drafts.filter(pk=linked[1]).first() if linked else None


def propose(turn: Turn, request: Request) -> str:
    if not request.topic:
        return _("What about? For example, say “start a roundtable on moving to a four-day week”.")
    if turn.conversation.is_temporary:
        return _("A roundtable is kept, so it cannot be started from a temporary chat.")
    user = turn.conversation.user
    rounds = ROUNDS if request.rounds is None else request.rounds
    wanted = {"topic": request.topic, "role_ids": request.role_ids or None, "rounds": rounds}
    validated(NewRoundtableSerializer, wanted)
    offered = materials_of(user) if request.preset == "hiring_panel" else {}
    named = [pk for pk, name in offered.items() if fold(name) in fold(request.topic)]
    material = get_material(user, max(named, key=lambda pk: len(offered[pk]))) if named else None
    planned = plan(
        turn.conversation.assistant,
        request.topic,
        request.role_ids,
        request.preset,
        rounds,
        material=material,
    )
    table = actions.create(user, planned, is_draft=True)
    facts = {
        "topic": escape(table.topic),
        "seats": escape(_(", ").join(part.name for part in planned.first_roles)),
        "rounds": rounds,
        "calls": planned.calls,
    }
    lines = [
        _("A roundtable on: %(topic)s") % facts,
        _("Seats: %(seats)s. Rounds: %(rounds)s. It will take %(calls)s model calls.") % facts,
        material and _("Material: %s") % escape(material.name),
        _("Say “start” to begin."),
        link_to(table),
    ]
    return "\n\n".join(line for line in lines if line)


def begin(draft: Roundtable) -> str:
    actions.resume(draft)
    return "\n\n".join([_("It has begun, and goes on if you leave."), link_to(draft)])


def decline(draft: Roundtable) -> str:
    actions.delete(draft)
    return _("All right, no roundtable.")


def link_to(table: Roundtable) -> str:
    return f"[{_('Open the roundtable')}]({table.get_absolute_url()})"
