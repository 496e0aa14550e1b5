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
from inference.clauses import PLEASANTRY
from inference.text import fold
from memory.commands import choosing
from roundtable import actions
from roundtable.access import get_material, materials_of
from roundtable.api.serializers import NewRoundtableSerializer
from roundtable.erasing import note_sequel
from roundtable.keywords import listed
from roundtable.models import Roundtable, Status
from roundtable.requests import Request, is_mentioned, read_request
from roundtable.seating.parts import Part, perspective
from roundtable.seating.perspectives import PERSPECTIVES
from roundtable.seating.planning import MAX_TOPIC_LENGTH, ROUNDS, plan
from roundtable.writing import link_to

GO_AHEAD = re.compile(
    rf"(?:\W|{PLEASANTRY}|let's)*(?:start|begin|go|confirm|开始|确认)(?: it| now|吧)?\W*"
)
ORDERS = {
    "resume": "start|begin|resume|continue|开始|继续",
    "pause": "pause|暂停",
    "stop": "stop|end|cancel|停止|结束|取消",
}
ORDER = re.compile(
    rf"(?:\W|{PLEASANTRY})*(?:{'|'.join(f'(?P<{name}>{words})' for name, words in ORDERS.items())})"
    r"(?: (?:the|this|that) round ?table|(?:这[个场])?圆桌(?:会议)?吧?)\W*"
)
TABLE_ID = re.compile(r"/roundtables/(table_\w+)\)$")
MAX_ORDER_LENGTH = 60
# In messages.
REACH = 20


class Convening(Feature):
    panel_template = "roundtable/chat_panel.html"

    def obeys(self, turn: Turn) -> bool:
        text = turn.message.content.strip()
        folded = fold(text) if len(text) <= MAX_ORDER_LENGTH else ""
        if (order := ORDER.fullmatch(folded)) and (ordered := table_of(turn, REACH)):
            return reply(turn, lambda: control(ordered, str(order.lastgroup)), ordered.language)
        if is_mentioned(text) and (request := request_in(turn, text)):
            return reply(turn, lambda: propose(turn, request), turn.language)
        choice = choosing.Choice() if GO_AHEAD.fullmatch(folded) else choosing.parse(text)
        if choice and not choice.numbers and (table := table_of(turn, 1)):
            if table.status in (Status.DRAFT, Status.CONFIRMING) and not choice.is_refusal:
                return reply(turn, lambda: control(table, "resume"), table.language)
            if table.status == Status.DRAFT:
                return reply(turn, lambda: control(table, "stop"), table.language)
        return False


def request_in(turn: Turn, text: str) -> Request | None:
    earlier = turn.conversation.messages.filter(position=turn.message.position - 2).first()
    with translation.override(turn.language):
        parts = [*map(Part.of, turn.roster.active), *map(perspective, PERSPECTIVES)]
    return read_request(text, parts, earlier.as_told[:MAX_TOPIC_LENGTH] if earlier else "")


def reply(turn: Turn, act: Callable[[], str], language: str) -> bool:
    """The act and its reply are stored together, or not at all."""
    keep_off_record(turn)
    with turn.writing(), translation.override(language):
        try:
            text = act()
        except RoleCallError as error:
            text = escape(str(error))
        respond(turn, text, gist=text)
    return True


def table_of(turn: Turn, reach: int) -> Roundtable | None:
    """The one that was last linked to, within so many messages."""
    recent = turn.conversation.messages.filter(position__gte=turn.message.position - reach)
    last = recent.filter(content__contains="/roundtables/table_").last()
    linked = last and TABLE_ID.search(last.content)
    own = Roundtable.objects.filter(user=turn.conversation.user_id)
    return own.filter(pk=linked[1]).first() if linked else None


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
    note_sequel(table, turn.conversation)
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


def control(table: Roundtable, order: str) -> str:
    if order == "stop" and table.status == Status.DRAFT:
        actions.delete(table)
        return _("All right, no roundtable.")
    if order != "resume":
        changed = actions.pause(table) if order == "pause" else actions.stop(table)
        said = changed.get_status_display()
    elif table.status == Status.CONFIRMING:
        keywords = listed(actions.confirm(table).keywords)
        said = _("It goes on with these keywords: %s") % escape(keywords)
    elif actions.resume(table).has_switched:
        said = str(Status.RUNNING.label)
    else:
        said = _(
            "It has begun, and goes on if you leave. "
            "Midway, it waits for you to confirm its keywords."
        )
    return f"{said}\n\n{link_to(table)}"
